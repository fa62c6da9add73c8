// The functions that host.cpp declares. Each hands on to the `host` that src/workers/engine-worker.ts supplies.
mergeInto(LibraryManager.library, {
  host_progress: function (done) {
    Module['host'].progress(done);
  },
  host_load_table: function (key, bytes, size) {
    return Module['host'].loadTable(UTF8ToString(key), HEAPU8.subarray(bytes, bytes + size));
  },
  host_save_table: function (key, bytes, size) {
    Module['host'].saveTable(UTF8ToString(key), HEAPU8.subarray(bytes, bytes + size));
  },
});
