const forbid = (name, from, to) => ({ name, severity: 'error', from, to })

module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid('no-unresolved-imports', {}, { couldNotResolve: true }),
    forbid('core-imports-no-layer', { path: '^src-core' }, { path: '^src-(main|preload|renderer)' }),
    forbid('no-node-outside-main', { path: '^src-(core|preload|renderer)' }, { dependencyTypes: ['core'] }),
    forbid('main-imports-only-core', { path: '^src-main' }, { path: '^src-(preload|renderer)' }),
    forbid('renderer-never-imports-main', { path: '^src-renderer' }, { path: '^src-main' }),
    forbid(
      'the-bridge-is-types-only',
      { path: '^(src-(preload|renderer))/' },
      { path: '^src-(main|preload)', pathNot: '^$1/', dependencyTypesNot: ['type-only'] },
    ),
    forbid(
      'electron-stays-in-desktop',
      { pathNot: '^src-(main/desktop|preload)/' },
      { path: 'node_modules/electron/' },
    ),
    forbid(
      'nothing-builds-on-an-adapter',
      { path: '^src-main/', pathNot: '^src-main/(main\\.ts|desktop/|cli/)' },
      { path: '^src-main/(desktop|cli)/' },
    ),
    forbid('ui-knows-no-feature', { path: '^src-renderer/ui/' }, { path: '^src-renderer/(app|features)/' }),
  ],
  options: {
    exclude: '\\.test\\.ts$',
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
}
