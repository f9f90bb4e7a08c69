// Named one by one, so that the bundler leaves out the calls that search.
export {
  assume,
  candidates,
  clashes,
  goOn,
  goTo,
  houses,
  parsePosition,
  positionAt,
  saveTree,
  scenesAt,
  startTree,
  sweep,
} from 'dancing-grid/assist';
