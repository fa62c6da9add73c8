#pragma once

// Include before Highway. The vector code keeps vectors in arrays, which those of no fixed size (SVE, RVV) do
// not allow; such processors use their fixed-size instructions. SSSE3 is left out to save build time.
#define ROLLWISE_UNUSED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | HWY_SSSE3)

// All targets share one source, and each takes a sanitizer a minute to compile. So the address sanitizer gets
// one of several lanes beside the plain one, and the thread sanitizer only the plain one.
#if defined(__SANITIZE_THREAD__)
#define HWY_DISABLED_TARGETS (ROLLWISE_UNUSED_TARGETS | HWY_SSE4 | HWY_AVX2 | HWY_AVX3 | HWY_AVX3_DL)
#elif defined(__SANITIZE_ADDRESS__)
#define HWY_DISABLED_TARGETS (ROLLWISE_UNUSED_TARGETS | HWY_SSE4 | HWY_AVX3 | HWY_AVX3_DL)
#else
#define HWY_DISABLED_TARGETS ROLLWISE_UNUSED_TARGETS
#endif

// Every such processor has NEON, so there is nothing to choose at run time. This is Highway's switch for
// that. Otherwise it would ask for the crypto extension, and GCC could not build an array of its vectors.
#ifdef __aarch64__
#define TOOLCHAIN_MISS_SYS_AUXV_H
#endif
