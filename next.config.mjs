process.env.NEXT_TELEMETRY_DISABLED = '1'

/** @type {import('next').NextConfig} */
export default {
  poweredByHeader: false,
  agentRules: false,
  // Loading every route beforehand is nearly a third of the work of starting.
  experimental: { preloadEntriesOnStart: false },
  images: { unoptimized: true },
  // `npm run typecheck` does this, once.
  typescript: { ignoreBuildErrors: true },
  // Tracing lists the files for a standalone build. The package is not one, and it would add a third to the time.
  outputFileTracingExcludes: { '**': ['**'] },
  webpack: (config) => ({
    ...config,
    plugins: config.plugins.filter((plugin) => plugin.constructor.name !== 'TraceEntryPointsPlugin'),
  }),
  serverExternalPackages: [
    '@duckdb/duckdb-wasm',
    '@duckdb/node-api',
    '@node-rs/xxhash',
    '@photostructure/sqlite',
    'snappy',
  ],
}
