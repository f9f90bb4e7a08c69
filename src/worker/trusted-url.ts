/** What a policy of the Trusted Types API returns from `createScriptURL`. TypeScript does not declare it. */
export interface TrustedScriptURL {
  toString(): string;
}

interface Policy {
  createScriptURL(url: string): TrustedScriptURL;
}

declare const trustedTypes: { createPolicy(name: string, policy: Policy): Policy };

let policy: Policy | undefined;

/** Vouches for the address of the inlined script, for pages that require Trusted Types. Never pass it a caller's. */
export function trustedUrl(url: string): TrustedScriptURL {
  try {
    policy ??= trustedTypes.createPolicy('dancing-grid', { createScriptURL: (same) => same });
    return policy.createScriptURL(url);
  } catch {
    // The browser has no Trusted Types, or the page allows no policy of this name. It may accept a string.
    return url;
  }
}
