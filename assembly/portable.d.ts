// AssemblyScript's number types, for the kernels that also compile as plain TypeScript.
type i32 = number;
type f64 = number;
type bool = boolean;
