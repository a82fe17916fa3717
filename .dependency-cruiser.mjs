// The layers of the library, from the top. A folder imports only from the lines below its own.
const LAYERS = [
  ['cli'],
  ['server'],
  ['registry'],
  ['chains', 'gloss', 'mirror', 'tables'],
  ['evaluation', 'audit'],
  ['ratings'],
  ['workspace'],
  ['query'],
  ['dataset'],
  ['input', 'models', 'align'],
  ['metrics'],
  ['base'],
]

const TEST_CODE = '\\.test\\.tsx?$|/testing/|^(e2e|bench)/'
const inLib = (folders) => `^lib/(${folders.join('|')})/`
const inPackages = (names) => `(^|/)node_modules/(${names})/`
const rule = (name, from, to) => ({ name, severity: 'error', from, to })

const layerRules = LAYERS.flatMap((layer, depth) =>
  layer.map((folder) =>
    rule(
      `${folder}-imports-downwards`,
      { path: inLib([folder]) },
      { path: '^lib/', pathNot: `${inLib([folder, ...LAYERS.slice(depth + 1).flat()])}|${TEST_CODE}` },
    ),
  ),
)

export default {
  forbidden: [
    ...layerRules,
    rule('folder-has-a-layer', { path: '^lib/', pathNot: `${inLib(LAYERS.flat())}|^lib/index\\.ts$` }, {}),
    rule('lib-imports-only-lib', { path: '^lib/' }, { path: '^(app|components)/' }),
    rule('lib-imports-by-relative-path', { path: '^lib/' }, { dependencyTypes: ['aliased'] }),
    rule('components-import-no-page', { path: '^components/' }, { path: '^app/' }),
    rule(
      'lib-holds-no-react',
      { path: '^lib/' },
      { path: inPackages('react|react-dom|lucide-react|@tanstack') },
    ),
    rule(
      'only-serve-starts-next',
      { path: '^lib/', pathNot: '^lib/server/serve' },
      { path: inPackages('next') },
    ),
    rule(
      'only-cli-knows-the-command-line',
      { pathNot: '^lib/cli/' },
      { path: `^lib/cli/|${inPackages('commander|cli-progress')}` },
    ),
    rule('product-imports-no-test-code', {}, { path: TEST_CODE }),
    rule('every-import-resolves', {}, { couldNotResolve: true }),
  ].map((each) => ({
    ...each,
    from: { ...each.from, pathNot: [each.from.pathNot ?? [], TEST_CODE].flat() },
  })),
  options: {
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default', 'types'],
    },
  },
}
