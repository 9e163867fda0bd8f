import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { alias } from './build/aliases.ts'

export default defineConfig({
  main: {
    resolve: { alias },
    build: {
      // The command line runs these same chunks on Node 20.
      target: 'node20',
      rolldownOptions: {
        input: {
          main: 'src-main/main.ts',
          cli: 'src-main/cli/main.ts',
          'index-worker': 'src-main/index/worker.ts',
          'large-file-worker': 'src-main/large-files/worker.ts',
        },
        output: {
          // Node loads a CommonJS file in a fraction of the time that it takes for an ES module.
          format: 'cjs',
          entryFileNames: '[name].cjs',
          chunkFileNames: '[name]-[hash].cjs',
          // Names stay, so that the log can be read.
          minify: { compress: true, mangle: false },
        },
      },
    },
  },
  preload: {
    resolve: { alias },
    build: {
      // A sandboxed preload cannot be an ES module.
      rolldownOptions: {
        input: 'src-preload/preload.ts',
        output: { format: 'cjs', entryFileNames: 'preload.cjs' },
      },
    },
  },
  renderer: {
    root: 'src-renderer',
    resolve: { alias },
    plugins: [vue({ features: { optionsAPI: false } })],
    build: {
      minify: true,
      // The content security policy allows no data: fonts.
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 2000,
      rolldownOptions: {
        input: 'src-renderer/index.html',
        // The page takes a small rule from many files, and should not get the parser that their neighbours import.
        treeshake: { moduleSideEffects: [{ test: /[\\/]src-core[\\/]/, sideEffects: false }] },
        // What the page needs to start comes as one file, since each request is a trip to the main process.
        output: {
          codeSplitting: { groups: [{ name: 'app', tags: ['$initial'] }] },
          // V8 then compiles all of that file at once, so its code cache holds what the first frame runs.
          postBanner: ({ name }) => (name === 'app' ? '//# allFunctionsCalledOnLoad' : ''),
        },
      },
    },
  },
})
