export { snappyCompress as compressSync } from 'hyparquet-writer/src/snappy.js'
