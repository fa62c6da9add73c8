// The functions that the C++ here declares. Most hand on to the `host` that ../src/index.ts supplies.
mergeInto(LibraryManager.library, {
  host_category: function (character, twoLetters) {
    var text = String.fromCodePoint(character);
    var category = ['Lu', 'Ll', 'Lt', 'Lm', 'Lo', 'Mn', 'Mc', 'Me', 'Zs', 'Cf', 'Pd'].find(function (name) {
      return new RegExp('\\p{' + name + '}', 'u').test(text);
    });
    HEAPU8.set(new TextEncoder().encode(category || 'Cn'), twoLetters);
  },
  host_compose: function (text, size, result) {
    var bytes = new TextEncoder().encode(
      new TextDecoder().decode(HEAPU8.subarray(text, text + size)).normalize(),
    );
    HEAPU8.set(bytes, result);
    return bytes.length;
  },
  // The C library's, which std::random_device calls. Emscripten's own finds no source in Node.js 18.
  getentropy: function (bytes, size) {
    Module['host'].fillRandom(HEAPU8.subarray(bytes, bytes + size));
    return 0;
  },
  host_sha256: function (bytes, size, digest) {
    HEAPU8.set(Module['host'].sha256(HEAPU8.subarray(bytes, bytes + size)), digest);
  },
  host_progress: function (done) {
    Module['host'].progress(done);
  },
  // It gives the size, and copies the text only if there is room.
  host_load_catalogue: function (tag, text, size) {
    var bytes = Module['host'].loadCatalogue(UTF8ToString(tag));
    if (bytes.length <= size) HEAPU8.set(bytes, text);
    return bytes.length;
  },
  host_load_table: function (key, bytes, size) {
    return Module['host'].loadTable(UTF8ToString(key), HEAPU8.subarray(bytes, bytes + size));
  },
  host_load_weights: function (heading, headingSize, bytes, size) {
    var id = HEAPU8.subarray(heading, heading + headingSize).join();
    return Module['host'].loadWeights(id, HEAPU8.subarray(bytes, bytes + size));
  },
  host_save_table: function (key, bytes, size) {
    Module['host'].saveTable(UTF8ToString(key), HEAPU8.subarray(bytes, bytes + size));
  },
});
