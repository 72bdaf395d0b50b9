// near_miss_addresses: loads and stores that are moved or dropped as instructions. Each case is one
// small function, followed by its inputs. The wanted results come from the generator's evaluator,
// and no compiler. `optstone generate` writes this file: do not edit it. Most cases are built only
// with -DALL.
//
// RUN: %cc -O0 %s -o %t -lm && %run %t
// RUN: %cc -O1 %s -o %t -lm && %run %t
// RUN: %cc -O2 %s -o %t -lm && %run %t
// RUN: %cc -O3 %s -o %t -lm && %run %t
// RUN: %cc -Os %s -o %t -lm && %run %t
// RUN: %cc -Og -fno-tree-fre -fdse -fgcse -fgcse-las -fschedule-insns2 -fchecking -DALL %s -o %t -lm && %run %t
// RUN: %cc -O2 -fverify-intermediate-code -DALL %s -o %t -lm && %run %t
// MEASURE: 2
// BENCHMARK: 500

// clang-format off
// Cases that need GNU C are under #if, and a case may switch on a truth value.
#pragma GCC diagnostic ignored "-Wpedantic"
#pragma GCC diagnostic ignored "-Wswitch-bool"
// Some helpers serve only the cases under ALL. Nested records are cleared with one pair of braces.
#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wmissing-braces"
#define _XOPEN_SOURCE 700
#include <math.h>
#include <setjmp.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NOINLINE __attribute__((noinline))
#define LOAD(type, from) (*(type *)memcpy((type[1]){0}, from, sizeof(type)))
#define STORE(type, to, value) memcpy(to, (type[1]){value}, sizeof(type))
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ && defined __BYTE_ORDER__
#define ENDIAN(little, big) big
#else
#define ENDIAN(little, big) little
#endif
// The optimiser may assume nothing about such a function, as if it were in another library.
#ifdef __clang__
#define OPAQUE __attribute__((weak, noinline))
#else
#define OPAQUE __attribute__((noipa))
#endif

// Each row of a case's inputs holds the wanted result, a number that chooses what the arrays are
// filled with, and the arguments. A result is the returned value, mixed with the arrays' checksums.
#define HARNESS __attribute__((noinline, cold)) static
enum Element { BOOL, I8, U8, I16, U16, I32, U32, I64, U64, FLOAT, DOUBLE };
struct Array {
  void *start;
  int length;
  enum Element element;
  int letter;
};
struct Case {
  const char *name;
  int number;
  const uint64_t *inputs;
  int rows, columns;
  const uint64_t *palette;
  const struct Array *arrays;
};

static uint64_t Noise(uint64_t n) {
  n = (n % 4096 + 1) * 0x9e3779b97f4a7c15u;
  n = (n ^ n >> 29) * 0xbf58476d1ce4e5b9u;
  return n ^ n >> 32;
}

static uint64_t Datum(const uint64_t *palette, unsigned fill, uint64_t noise) {
  static const uint8_t tiny[] = {0, 0, 0, 1, 1, 1, 2, 3};
  switch (fill % 6) {
  case 0: return noise;
  case 1: return palette[noise & 7];
  case 2: return palette[noise >> 8 & (fill % 12 > 6 ? 63 : 15) ? fill / 6 % 8 : noise & 7];
  case 3: return (noise & 7) - 4;
  case 4: return (noise & 7) * 5;
  default: return tiny[noise & 7];
  }
}

static double Halved(uint64_t datum) { return datum == 1ull << 63 ? NAN : (int8_t)datum / 2.0; }

// The harness reaches the arrays through volatile, so that only the cases are put to the test.
#define AT(type) ((volatile type *)array->start)[i]

HARNESS void Fill(const struct Array *array, const uint64_t *palette, unsigned fill) {
  for (int i = 0; i < array->length; i++) {
    uint64_t datum = Datum(palette, fill, Noise(fill * 61 + array->letter * 517 + i));
    switch (array->element) {
    case BOOL: AT(bool) = datum; break;
    case I8: case U8: AT(uint8_t) = datum; break;
    case I16: case U16: AT(uint16_t) = datum; break;
    case I32: case U32: AT(uint32_t) = datum; break;
    case I64: case U64: AT(uint64_t) = datum; break;
    case FLOAT: AT(float) = Halved(datum); break;
    case DOUBLE: AT(double) = Halved(datum); break;
    }
  }
}

static uint64_t Bits(double real) {
  uint64_t bits;
  memcpy(&bits, &real, sizeof bits);
  return real == real ? bits : 1;
}

HARNESS uint64_t Checksum(const struct Array *array) {
  uint64_t sum = 0;
  for (int i = 0; i < array->length; i++) {
    uint64_t value = 0;
    switch (array->element) {
    case BOOL: case U8: value = AT(uint8_t); break;
    case I8: value = AT(int8_t); break;
    case I16: value = AT(int16_t); break;
    case U16: value = AT(uint16_t); break;
    case I32: value = AT(int32_t); break;
    case U32: value = AT(uint32_t); break;
    case I64: case U64: value = AT(uint64_t); break;
    case FLOAT: value = Bits(AT(float)); break;
    case DOUBLE: value = Bits(AT(double)); break;
    }
    sum += (array->element >= I64 ? value ^ value >> 32 : value) * (Noise(i) | 1);
  }
  return sum;
}

static uint64_t Call(int number, const uint64_t *in);

HARNESS bool Passes(const struct Case *test) {
  for (int row = 0; row < test->rows; row++) {
    const uint64_t *input = test->inputs + row * test->columns;
    for (const struct Array *array = test->arrays; array && array->start; array++)
      Fill(array, test->palette, input[1]);
    uint64_t got = Call(test->number, input + 2);
    for (const struct Array *array = test->arrays; array && array->start; array++)
      got = got * 31 + Checksum(array);
    if (got != input[0]) {
      printf("case %s: got %#llx, wanted %#llx (input %d)\n", test->name, (unsigned long long)got,
             (unsigned long long)input[0], row);
      return false;
    }
  }
  return true;
}

static sigjmp_buf recovery;
static void Recover(int number) { siglongjmp(recovery, number); }

// A case that crashes is named too, and the rest still run.
HARNESS bool Survives(const struct Case *test) {
  switch (sigsetjmp(recovery, 1)) {
  case 0:
    return Passes(test);
  case SIGVTALRM:
    printf("case %s: got a hang, wanted a result\n", test->name);
    return false;
  default:
    printf("case %s: got a crash, wanted a result\n", test->name);
    return false;
  }
}

// The cases are odd on purpose: they mix signs, compare a value with itself and overflow fields.
#pragma GCC diagnostic ignored "-Wpragmas"
#pragma GCC diagnostic ignored "-Wunknown-warning-option"
#pragma GCC diagnostic ignored "-Wall"
#pragma GCC diagnostic ignored "-Wextra"
#pragma GCC diagnostic ignored "-Wabsolute-value"
#pragma GCC diagnostic ignored "-Warray-bounds"
#pragma GCC diagnostic ignored "-Wbool-compare"
#pragma GCC diagnostic ignored "-Wbool-operation"
#pragma GCC diagnostic ignored "-Wimplicit-fallthrough"
#pragma GCC diagnostic ignored "-Wint-in-bool-context"
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
#pragma GCC diagnostic ignored "-Woverflow"
#pragma GCC diagnostic ignored "-Wparentheses"
#pragma GCC diagnostic ignored "-Wrestrict"
#pragma GCC diagnostic ignored "-Wshift-count-negative"
#pragma GCC diagnostic ignored "-Wshift-count-overflow"
#pragma GCC diagnostic ignored "-Wshift-negative-value"
#pragma GCC diagnostic ignored "-Wsign-compare"
#pragma GCC diagnostic ignored "-Wstringop-overflow"
#pragma GCC diagnostic ignored "-Wstringop-truncation"
#pragma GCC diagnostic ignored "-Wtautological-compare"
#pragma GCC diagnostic ignored "-Wtype-limits"
#pragma GCC diagnostic ignored "-Wconstant-conversion"
#pragma GCC diagnostic ignored "-Wunused-but-set-parameter"
#pragma GCC diagnostic ignored "-Wunused-but-set-variable"
#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wunused-parameter"
#pragma GCC diagnostic ignored "-Wunused-variable"

typedef uint32_t u32x4 __attribute__((vector_size(16)));
int16_t a16_i16[16];
int32_t a16_i32[16];
int64_t a16_i64[16];
uint32_t a16_u32[16];
int8_t a24_i8[24];
uint32_t a24_u32[24];
uint8_t a24_u8[24];
uint8_t a300_u8[300];
uint16_t a40_u16[40];
uint32_t a40_u32[40];
uint8_t a40_u8[40];
int64_t g4_i64[4];
int64_t g8_i64[8];
uint16_t g8_u16[8];
uint8_t g8_u8[8];

#if defined ALL
// From the sketch addresses_with_a_common_part.
NOINLINE uint32_t addresses_26337334(uint32_t *p, int32_t i, int32_t j, uint32_t x) {
  uint32_t r = p[i];
  p[i + 1] = x;
  return r ^ (p[i] * 3u);
}
static const uint64_t addresses_26337334_inputs[] = {
    0x1d9715b733389a0d, 110, 3, 1, 4, 11,
    0xa1a21b4369f10c11, 138, 1, 2, 3, 0xab10489c,
    0xbc7c46df7b46fc30, 237, 0, 3, 3, 0xfffffffd,
    0x5bb1a859462f7f38, 203, 2, 3, 1, 86,
    0x474f683537407cd9, 42, 1, 2, 2, 0x80000000,
    0xc15f3cbf094dde22, 57, 1, 4, 2, 0x7fffffff,
    0xd0517bdda00f5741, 139, 0, 4, 1, 0,
    0x75439ce6bfbf9ecf, 3, 0, 2, 2, 0xffffffff,
    0x7ee7de4dca9cf536, 175, 2, 2, 1, 3,
    0x834586b006cf6317, 86, 1, 3, 1, 0x3d11d5a6,
    0xc2a3dfe7c64a5448, 110, 2, 2, 1, 2,
    0x76ac23268d7c92f0, 175, 3, 1, 2, 5,
};
static const uint64_t addresses_26337334_palette[] = {0x7fffffff, 9, 86, 12, 1, 86, 87, 0xffffffff80000001};
static const struct Array addresses_26337334_arrays[] = {{a40_u32, 40, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch addresses_with_a_common_part.
NOINLINE uint16_t addresses_43813388(uint16_t *p, int32_t i, int32_t j, uint16_t x) {
  uint16_t r = a40_u16[i];
  a40_u16[j] = x;
  return r ^ (a40_u16[i] * 3u);
}
static const uint64_t addresses_43813388_inputs[] = {
    0x1208d2cf7f69b169, 55, 2, 4, 1, 2,
    0xc56fda5eb6d105ee, 27, 3, 3, 3, 65528,
    0x576388e68b47270e, 35, 0, 3, 2, 7,
    0x28cfaca7f91fc05b, 104, 2, 1, 2, 53645,
    0xe31306d98b83483b, 116, 0, 1, 3, 0,
    0xa983262d0cdf1cf3, 84, 3, 2, 4, 65533,
    0x8b87b213627cd809, 0, 2, 4, 3, 3,
    0x14a05d1c0cf74ea5, 56, 1, 1, 1, 1,
    0x96bbfb98cefe154c, 141, 2, 1, 2, 17976,
    0x4c0c5deac01dc2b9, 161, 3, 4, 4, 65535,
    0x298249d80151028a, 151, 1, 3, 4, 65529,
    0x1088bc1d1642bb8f, 26, 2, 4, 1, 4,
};
static const uint64_t addresses_43813388_palette[] = {11, 4, 9, -1, 8, 3, 3, 8};
static const struct Array addresses_43813388_arrays[] = {{a40_u16, 40, U16, 'a'}, {0}};
#endif

// From the sketch base_changed_between_accesses.
NOINLINE int8_t addresses_11568823(int8_t *p, int8_t x, int32_t i) {
  p[2] = x;
  p[2] = 3;
  return p[1];
}
static const uint64_t addresses_11568823_inputs[] = {
    0xe9a7e95cdb59b627, 138, 1, 0, 1,
    0x7aac2c5ea68f6fc, 66, 1, -1, 2,
    0x137ee6b1195e727, 69, 0, 1, 2,
    0x186c4ef225d6ef40, 29, 0, 127, 0,
    0x61f58d6e7b65a48f, 220, 2, 11, 1,
    0xb43f811ab3a47896, 75, 2, -3, 0,
    0xd7fac7599145a7dc, 48, 2, 2, 2,
    0x1c80b7817656a613, 60, 2, -80, 1,
    0xd6b81b0dc10e28d, 225, 3, 3, 1,
    0x576c849e24dc08f9, 42, 1, -127, 0,
    0x8f04fa3e2d2c3295, 155, 1, -127, 1,
    0x7167aca13dc9428f, 236, 3, 1, 0,
};
static const uint64_t addresses_11568823_palette[] = {-127, 3, 3, 0xffffffff80000001, 3, 3, 2, 2};
static const struct Array addresses_11568823_arrays[] = {{a24_i8, 24, I8, 'a'}, {0}};

#if defined ALL
// From the sketch base_changed_between_accesses.
NOINLINE uint32_t addresses_86067469(uint32_t *p, uint32_t x, int32_t i) {
  p[2] = x;
  p++;
  p[2] = 3;
  return p[1];
}
static const uint64_t addresses_86067469_inputs[] = {
    0xefc2f6eda8ed7f11, 99, 3, 1, 0,
    0xc80ac4e15ed54952, 108, 2, 0xfffffff7, 1,
    0xce53621e67957280, 84, 0, 0x7fffffff, 1,
    0xad287448bdab48a8, 55, 2, 3, 1,
    0x10abdaf2b91777e, 127, 2, 0x208db1a, 2,
    0x802d2b67924bdd73, 106, 2, 0xffffffff, 1,
    0x6bf77d967b18461a, 114, 2, 0x80000000, 0,
    0x898b93b2062938f0, 190, 0, 0, 1,
    0xcb4f9750bf3f83c0, 18, 3, 0xfffffffe, 1,
    0x14113fc8ddc3ef44, 42, 3, 1, 2,
    0x83d0a7ff089bcfb4, 162, 1, 1, 0,
    0xbb448d07ba800369, 87, 1, 1, 1,
};
static const uint64_t addresses_86067469_palette[] = {7, 9, 1, 0x938f647c, 1, 8, 1, 3};
static const struct Array addresses_86067469_arrays[] = {{a24_u32, 24, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch constant_stored_again.
NOINLINE int32_t addresses_13064815(uint8_t *p, uint8_t *q, uint8_t x) {
  STORE(uint32_t, p, -1);
  STORE(uint8_t, p + 1, -1);
  return 0;
}
static const uint64_t addresses_13064815_inputs[] = {
    0x4521e3ea5d550e84, 170, 2, 0, 1,
    0x41846864e412788b, 190, 3, 0, 1,
    0x2c9522a51d462fb8, 167, 2, 2, 2,
    0xf59d9fd8ba8918cf, 51, 0, 3, 2,
    0xee064aca6fdd525f, 220, 2, 3, 2,
    0x124772ab1132262f, 195, 1, 3, 250,
    0x9056831f9fc0fc4d, 23, 0, 2, 1,
    0x5faefdabbc8ca1fe, 236, 1, 2, 1,
    0xa71e33cbac5a5dda, 172, 1, 0, 1,
    0x48025553be8d0046, 128, 1, 1, 1,
    0x1e37b2ce7a6544ef, 161, 0, 0, 0,
    0xd2856bb8ca23a587, 215, 2, 0, 2,
};
static const uint64_t addresses_13064815_palette[] = {128, 1, 3, 3, 1, 255, 254, 3};
static const struct Array addresses_13064815_arrays[] = {{a24_u8, 24, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch constant_stored_again.
NOINLINE int32_t addresses_16068192(uint8_t *p, uint8_t *q, uint8_t x) {
  STORE(uint16_t, p, -1);
  STORE(uint16_t, p + 0, -1);
  return 0;
}
static const uint64_t addresses_16068192_inputs[] = {
    0xa7b774cc3cabf1dc, 46, 2, 3, 1,
    0xc40b6b2b3807dacc, 110, 3, 3, 255,
    0x613ae80d970fec18, 183, 0, 0, 254,
    0x2851bddfdae606ea, 239, 2, 3, 127,
    0x42c3e5532b7c2d3c, 25, 3, 2, 8,
    0x7bc5aea512e50e1f, 197, 2, 2, 9,
    0x8cbad112d0e5f4d2, 146, 1, 0, 3,
    0x9f6a673ccdd313e6, 177, 3, 0, 1,
    0x8812f714f09d8d66, 11, 3, 0, 4,
    0x22f0cd093d33e10a, 215, 0, 0, 0,
    0x3dffc3b302c85630, 125, 2, 2, 255,
    0xffecf82332c2f02, 144, 3, 0, 128,
};
static const uint64_t addresses_16068192_palette[] = {0, 0, 0, 127, 8, 5, 190, 0};
static const struct Array addresses_16068192_arrays[] = {{a24_u8, 24, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch constant_stored_again.
NOINLINE int32_t addresses_38839890(uint8_t *p, uint8_t *q, uint8_t x) {
  STORE(uint64_t, p, 0x505050505050505ll);
  STORE(uint8_t, p + 0, 0);
  return 0;
}
static const uint64_t addresses_38839890_inputs[] = {
    0x5b542b9c578afbc5, 54, 0, 0, 2,
    0xafd0afeb29d994b1, 231, 0, 3, 231,
    0x15914d75733bbe7, 146, 2, 2, 1,
    0xf61339cb896288b1, 148, 1, 0, 1,
    0x265977061279da98, 48, 3, 3, 0,
    0xfd305c577baf87ee, 22, 2, 3, 130,
    0x1c3682801ecbfc8b, 2, 1, 2, 1,
    0xf8d6cf9050721cd8, 159, 1, 3, 120,
    0x80ae51d07034f15b, 230, 1, 2, 1,
    0xa84ddac98a343c8d, 129, 0, 3, 255,
    0x6d81f6c6685047d8, 121, 3, 1, 253,
    0xfb753e6f2aa9c526, 51, 0, 3, 74,
};
static const uint64_t addresses_38839890_palette[] = {7, 0, 0x505050505050505, 224, 227, -1, -1, 255};
static const struct Array addresses_38839890_arrays[] = {{a24_u8, 24, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch constant_stored_again.
NOINLINE int32_t addresses_91713498(uint8_t *p, uint8_t *q, uint8_t x) {
  STORE(uint16_t, p, 0x4030201);
  p[1] = x;
  STORE(uint8_t, p + 0, 0x4030201);
  return 0;
}
static const uint64_t addresses_91713498_inputs[] = {
    0x1e3eb0883d7356b5, 206, 2, 0, 173,
    0xfcb575fdcda9d1e1, 57, 1, 2, 254,
    0x9f6e156f3862b1a5, 90, 3, 1, 127,
    0x283e83858b80e5a, 27, 2, 3, 5,
    0xe2fd9f8325198dbf, 175, 1, 3, 1,
    0x66de03f49290062b, 236, 3, 3, 128,
    0x7acb46985d7ea91d, 12, 2, 0, 255,
    0x8fe4a60a74610d14, 138, 3, 1, 0,
    0xc7844ff0a7e783e0, 58, 1, 2, 8,
    0xe030d61426260124, 30, 3, 2, 253,
    0x34cfae27d3890e17, 89, 3, 0, 254,
    0x10128213189176a1, 110, 1, 3, 255,
};
static const uint64_t addresses_91713498_palette[] = {0x4030202, 0x4030200, -1, 128, 124, 1, 5, 235};
static const struct Array addresses_91713498_arrays[] = {{a24_u8, 24, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch distance_added_to_a_pointer.
NOINLINE int64_t addresses_4837043(int64_t *p, int64_t *q, int64_t x) {
  int64_t *r = a16_i64 + (int64_t)((p) - (a16_i64));
  a16_i64[1] = 5;
  r[0] = x;
  return a16_i64[1];
}
static const uint64_t addresses_4837043_inputs[] = {
    0x6bb0bbeb59e01831, 60, 3, 3, 0x8000000000000001,
    0xe1077e0aca28ac93, 205, 1, 3, 2,
    0x430389f4eb81bdad, 85, 0, 3, 0x60e7361595f33a3b,
    0x8195b28a443fe378, 192, 2, 3, 1,
    0xc602cc82fb5dea4e, 203, 1, 0, 0x8000000000000000,
    0x98c5ba8618bad567, 0, 2, 3, 0x7fffffffffffffff,
    0x158109f9c0342c90, 186, 2, 3, 0xdc59f1cd34520334,
    0x649934b3cfeecd9, 204, 2, 0, 0,
    0xe5b5df96a5a2f0fe, 68, 2, 0, -1,
    0x68db363b38fc2279, 199, 1, 2, 1,
    0x882bd78e7ed38ae9, 132, 3, 3, 5,
    0xa743bf48fa6fbbcd, 23, 0, 3, 83,
};
static const uint64_t addresses_4837043_palette[] = {160, 0, 2, 0x7fffffffffffffff, 0, 0, -159, 5};
static const struct Array addresses_4837043_arrays[] = {{a16_i64, 16, I64, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch distance_added_to_a_pointer.
NOINLINE int16_t addresses_62713542(int16_t *p, int16_t *q, int16_t x) {
  int16_t *r = (int16_t *)(uintptr_t)(p);
  q[0] = 5;
  r[0] = x;
  return q[0];
}
static const uint64_t addresses_62713542_inputs[] = {
    0x3f9c27bb81bc50f0, 61, 2, 0, 12908,
    0x52d0da549b58e87c, 67, 1, 1, -2,
    0x9b4dc2170f99660f, 82, 2, 2, 1,
    0xf18039cda8e9e6f0, 57, 2, 0, -4025,
    0x855a2107eb175ea8, 76, 2, 2, 159,
    0x23501524ca0c3907, 122, 2, 0, -1,
    0x349aa88d33403ba6, 92, 3, 0, -32768,
    0x77902c024230635, 47, 0, 3, 0,
    0xa50aa75e6f29fce1, 73, 1, 1, 2,
    0xcdb50f285eb2d878, 72, 0, 3, -31491,
    0x8e55979644bb602c, 51, 2, 0, 6,
    0x389142e0576d6572, 20, 2, 3, -160,
};
static const uint64_t addresses_62713542_palette[] = {32766, -32768, 5, -1, 32, 28348, -3, 24235};
static const struct Array addresses_62713542_arrays[] = {{a16_i16, 16, I16, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch fields_of_one_object_reordered.
struct addresses_18276680_S {
  int8_t a;
  int8_t m[4];
  uint32_t b : 5;
  uint32_t c : 9;
};
static struct addresses_18276680_S addresses_18276680_g = {1, {2, 3, 4, 5}, 6u, 7u};
NOINLINE uint64_t addresses_18276680_entry(int8_t x, int32_t i, int32_t j) {
  struct addresses_18276680_S s = addresses_18276680_g;
  addresses_18276680_g.m[i] = ((uint64_t)x * x) % 1001;
  uint64_t r = addresses_18276680_g.c;
  addresses_18276680_g.a = 9;
  s = addresses_18276680_g;
  uint64_t t = r * 7 + s.m[j] + 3u * addresses_18276680_g.m[j] + addresses_18276680_g.c;
  return t + s.b;
}
NOINLINE uint64_t addresses_18276680(int8_t x, int32_t i, int32_t j) {
  uint64_t outcome = addresses_18276680_entry(x, i, j);
  addresses_18276680_g = (struct addresses_18276680_S){1, {2, 3, 4, 5}, 6u, 7u};
  return outcome;
}
static const uint64_t addresses_18276680_inputs[] = {
    66, 0, 1, 3, 3,
    0xffffffce, 0, -22, 2, 2,
    0xffffff42, 0, -31, 1, 1,
    78, 0, 0, 3, 2,
    162, 0, 5, 1, 1,
    70, 0, 6, 1, 0,
    62, 0, 0, 3, 3,
    74, 0, 127, 0, 1,
    510, 0, -128, 3, 3,
    78, 0, -1, 3, 2,
    0xffffff76, 0, 82, 1, 1,
    258, 0, 84, 1, 1,
};
#endif

#if defined ALL
// From the sketch fill_forwarded_to_a_load.
NOINLINE uint32_t addresses_42903152(uint8_t *p, uint8_t x) {
  memset(p + 2, 127, 70);
  return LOAD(uint32_t, p + 1);
}
static const uint64_t addresses_42903152_inputs[] = {
    ENDIAN(0x4d8db73e15d618a9, 0x4d8db73f2cd61792), 97, 2, 5,
    ENDIAN(0xcf0e1730768b2771, 0xcf0e1721b08b3637), 224, 0, 255,
    ENDIAN(0x9f84990731194130, 0x9f8498f7d0195091), 68, 0, 5,
    ENDIAN(0xe4b56e7d1c2feaf8, 0xe4b56e6dbb2ffa59), 124, 1, 127,
    ENDIAN(0x2b6a362140c5dbe4, 0x2b6a363063c5ccc1), 117, 0, 4,
    ENDIAN(0xfbfe0f9599552901, 0xfbfe0f873055376a), 42, 2, 11,
    ENDIAN(0xe512a5776fdeee27, 0xe512a586b1dedee5), 39, 0, 126,
    ENDIAN(0x2d53a2de86d904f0, 0x2d53a2cf63d91413), 60, 0, 12,
    ENDIAN(0x768d84913f3c7e8b, 0x768d849ad03c74fa), 102, 2, 7,
    ENDIAN(0x86fc06e722ab3ebf, 0x86fc06d7e0ab4e01), 167, 1, 37,
    ENDIAN(0x3c83f504509c461f, 0x3c83f513739c36fc), 49, 2, 2,
    ENDIAN(0x4db84acc8ffa8908, 0x4db84adc0ffa7988), 235, 3, 2,
};
static const uint64_t addresses_42903152_palette[] = {127, -1, 0, 0, 42, 5, 136, 252};
static const struct Array addresses_42903152_arrays[] = {{a300_u8, 300, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch fill_forwarded_to_a_load.
NOINLINE uint32_t addresses_43732863(uint8_t *p, uint8_t x) {
  memset(p + 2, 127, 70);
  return LOAD(uint32_t, p + 8);
}
static const uint64_t addresses_43732863_inputs[] = {
    0x119e43a4edab40f9, 97, 2, 5,
    0x42792b54b5cc2e79, 68, 0, 0,
    0xe4b56e7d1c2ffa59, 124, 1, 127,
    0x9f272449baa88716, 224, 0, 5,
    0x2b6a362140c5ccc1, 117, 0, 4,
    0xfbfe0f959955376a, 42, 2, 11,
    0xe512a5776fdedee5, 39, 0, 126,
    0x2d53a2de86d91413, 60, 0, 12,
    0x768d84913f3c74fa, 102, 2, 7,
    0x86fc06e722ab4e01, 167, 1, 37,
    0x9ce2decd73b5d165, 49, 2, 9,
    0xec2b3fdc6a6eda2c, 235, 3, 2,
};
static const uint64_t addresses_43732863_palette[] = {127, -1, 7, 7, 42, 0, 136, 252};
static const struct Array addresses_43732863_arrays[] = {{a300_u8, 300, U8, 'a'}, {0}};
#endif

// From the sketch fill_forwarded_to_a_load.
NOINLINE uint32_t addresses_7423570(uint8_t *p, uint8_t x) {
  memset(p + 2, 127, 70);
  STORE(uint32_t, p + 6, x);
  return LOAD(uint32_t, p + 8);
}
static const uint64_t addresses_7423570_inputs[] = {
    ENDIAN(0x1b96b18c96033566, 0x7f9d472dc4c63de1), 97, 2, 5,
    ENDIAN(0x48b7e8b088f3ec9, 0xe4ab6dbbdd78438c), 68, 0, 255,
    ENDIAN(0xb947258bbc869c6b, 0x4fd4548e9a52e62), 124, 1, 127,
    ENDIAN(0x8e1844bca2bcf0a9, 0x8e1844ad326b610a), 224, 0, 0,
    ENDIAN(0xa6ff5442c84ba400, 0xfe8bd597f363ad9), 117, 0, 4,
    ENDIAN(0x44c2dd87a251f91c, 0x789ea254e742d27d), 58, 2, 128,
    ENDIAN(0xf271e87a3273c3aa, 0x6fb24c2acdf7279), 136, 3, 1,
    ENDIAN(0x8ed0429c9f333dc9, 0x3b08371297446896), 201, 2, 198,
    ENDIAN(0x52431df20203ec0b, 0x2580da305d0682fc), 42, 2, 8,
    ENDIAN(0xa2317ce6f6684722, 0xae9ed0959fd7347), 39, 0, 126,
    ENDIAN(0x98b5be1a55acb469, 0xc4c2eaa0bda27b58), 60, 0, 9,
    ENDIAN(0x7744ebf9c340cd06, 0xd01af0ae64d8df25), 102, 2, 7,
};
static const uint64_t addresses_7423570_palette[] = {128, -1, 6, 6, 42, 0, 136, 252};
static const struct Array addresses_7423570_arrays[] = {{a300_u8, 300, U8, 'a'}, {0}};

#if defined ALL
// From the sketch fill_forwarded_to_a_load.
NOINLINE uint64_t addresses_75508969(uint8_t *p, uint8_t x) {
  memset(a300_u8 + 2, 255, 70);
  return LOAD(uint64_t, a300_u8 + 8);
}
static const uint64_t addresses_75508969_inputs[] = {
    0x930640a2968a2a5c, 201, 0, 7,
    0xaf7ac5b1f86acc11, 122, 1, 2,
    0xefaa88c161025d43, 206, 1, 252,
    0x46ac9060091a3ee9, 40, 2, 8,
    0xf3029e069e248a4, 135, 1, 2,
    0x46d1c33f098504f4, 98, 1, 4,
    0xab49abcb391b1c63, 232, 1, 127,
    0xa6fd2fd5e505a219, 204, 1, 143,
    0x8131d1467e012e17, 169, 1, 32,
    0xd6e8fbb98006f508, 53, 0, 33,
    0xf7d5fe8c72667dea, 12, 1, 2,
    0x8e8ea552a5847d6b, 19, 0, 2,
};
static const uint64_t addresses_75508969_palette[] = {1, 65025, 65025, 17920, 70, 65026, 1, 135};
static const struct Array addresses_75508969_arrays[] = {{a300_u8, 300, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch fill_forwarded_to_a_load.
NOINLINE uint32_t addresses_76108636(uint8_t *p, uint8_t x) {
  memset(p + 2, 127, 70);
  return LOAD(uint32_t, p + 69);
}
static const uint64_t addresses_76108636_inputs[] = {
    ENDIAN(0xaa3af183dec35082, 0xaa3af182c7c35199), 97, 2, 5,
    ENDIAN(0x17a7dd15a77529f1, 0x17a7dd1ccc7522cc), 68, 0, 5,
    ENDIAN(0xe4b56e71f82ffa59, 0xe4b56e7d1c2fef35), 124, 1, 127,
    ENDIAN(0xcf0e1721b08b3637, 0xcf0e1730768b2771), 224, 0, 60,
    ENDIAN(0x2b6a3630c0c5ccc1, 0x2b6a362140c5dc41), 117, 0, 4,
    ENDIAN(0xfbfe0f86d355376a, 0xfbfe0f95995528a4), 42, 2, 11,
    ENDIAN(0xe512a5680ededee5, 0xe512a5776fdecf84), 39, 0, 126,
    ENDIAN(0x2d53a2d3a0d91413, 0x2d53a2de86d9092d), 60, 0, 12,
    ENDIAN(0x768d849e153c74fa, 0x768d84913f3c81d0), 102, 2, 7,
    ENDIAN(0x86fc06d7e0ab4e01, 0x86fc06e722ab3ebf), 167, 1, 37,
    ENDIAN(0x71716cfc5428f8, 0x71716be5542a0f), 49, 2, 70,
    ENDIAN(0x3f071688c186542c, 0x3f07168fe6864d07), 235, 3, 2,
};
static const uint64_t addresses_76108636_palette[] = {127, -1, 68, 68, 42, 5, 136, 252};
static const struct Array addresses_76108636_arrays[] = {{a300_u8, 300, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch fill_forwarded_to_a_load.
NOINLINE uint32_t addresses_82380362(uint8_t *p, uint8_t x) {
  memset(p + 2, 127, 70);
  return LOAD(uint32_t, p + 2);
}
static const uint64_t addresses_82380362_inputs[] = {
    0x4b069a1bf962bbfa, 97, 2, 5,
    0xfd12500e6015fba1, 68, 0, 6,
    0xe4b56e7d1c2ffa59, 124, 1, 127,
    0xd8a2ae2b68ebbfa4, 224, 0, 25,
    0x2b6a362140c5ccc1, 117, 0, 4,
    0xfbfe0f959955376a, 42, 2, 12,
    0xe512a5776fdedee5, 39, 0, 3,
    0x2d53a2de86d91413, 60, 0, 13,
    0x768d84913f3c74fa, 102, 2, 7,
    0x86fc06e722ab4e01, 167, 1, 37,
    0x2f69716580f09baf, 49, 2, 12,
    0x5ec75cf2c28eefcd, 235, 3, 2,
};
static const uint64_t addresses_82380362_palette[] = {127, -1, 71, 70, 42, 6, 136, 252};
static const struct Array addresses_82380362_arrays[] = {{a300_u8, 300, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch fill_forwarded_to_a_load.
NOINLINE uint32_t addresses_87428933(uint8_t *p, uint8_t x) {
  memset(p + 2, 127, 70);
  p[9] = x;
  return LOAD(uint32_t, p + 8);
}
static const uint64_t addresses_87428933_inputs[] = {
    ENDIAN(0x5c4f70dec91e18e2, 0x5c4f70deba66dee2), 97, 2, 5,
    ENDIAN(0xd99078df0faf04a9, 0xd99078df1f1f84a9), 68, 0, 255,
    0xe4b56e7d1c2ffa59, 124, 1, 127,
    ENDIAN(0xaadda36625f3069f, 0xaadda36616a1679f), 224, 0, 0,
    ENDIAN(0x2cae1c1272425c6e, 0x2cae1c12636c416e), 117, 0, 4,
    ENDIAN(0xa40ceb55a7bddf0a, 0xa40ceb55a7dcc00a), 58, 2, 128,
    ENDIAN(0xebdd7b1669230234, 0xebdd7b1659f04434), 136, 3, 1,
    ENDIAN(0x667680134f4def23, 0x6676801357de5623), 201, 2, 198,
    ENDIAN(0x50ef23312bfb0789, 0x50ef23311da07089), 42, 2, 8,
    ENDIAN(0x27af4bc23e525adc, 0x27af4bc23e3379dc), 39, 0, 126,
    ENDIAN(0xe1884959b01437ed, 0xe1884959a1d881ed), 60, 0, 9,
    ENDIAN(0xfb8939af33ec44b2, 0xfb8939af2572ccb2), 102, 2, 7,
};
static const uint64_t addresses_87428933_palette[] = {128, -1, 9, 9, 42, 0, 136, 252};
static const struct Array addresses_87428933_arrays[] = {{a300_u8, 300, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch global_read_by_a_call_between_stores.
OPAQUE int64_t addresses_22011240_peek(void) {
  return g4_i64[1];
}
NOINLINE int64_t addresses_22011240(int64_t x, bool c) {
  g4_i64[1] = x;
  int64_t r = 0;
  if (c)
    r = addresses_22011240_peek();
  g4_i64[1] = 5;
  return r;
}
static const uint64_t addresses_22011240_inputs[] = {
    0x21731acd2da9a111, 57, 0, 1,
    0x30b86e7b5b179afb, 121, 0x1f152100782c2e71, 1,
    0x1cfb6723a5a2f11d, 233, 6, 1,
    0x6e7e75c29e2078dc, 207, 0x8000000000000000, 1,
    0xecf380f52848b9db, 187, -3, 1,
    0x696a2bebe9a648ba, 140, 1, 0,
    0x8d3ea80f1d01386b, 6, -2, 0,
    0xb5d8f0b42da9a111, 224, -1, 0,
    0xbefd134f25a2f063, 218, 0, 0,
    0xfd6b5a1bdaa159ac, 53, -3, 0,
    0xfc75fd8929e6c665, 0, 7, 0,
    0x9138bb3f7689a71a, 135, 2, 0,
};
static const uint64_t addresses_22011240_palette[] = {0x8000000000000000, 0xef6758445ee180f2, 0, 0x7ffffffffffffffe, 0x8000000000000000, 2, 2, 1};
static const struct Array addresses_22011240_arrays[] = {{g4_i64, 4, I64, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch load_available_on_both_paths.
NOINLINE int32_t addresses_28661800(int32_t *p, int32_t *q, int32_t x, bool c) {
  int32_t r = 0;
  if (c) {
    r = p[1];
  } else {
    p[1] = x;
    q[1] = 2;
  }
  return r ^ (p[1] * 3u);
}
static const uint64_t addresses_28661800_inputs[] = {
    0x960b683a4a59b7bd, 100, 0, 2, 0xffffffff80000000, 0,
    0x5a1a4461a9d9a234, 208, 0, 0, 3, 1,
    0x73fb4dbdc1ab701, 227, 0, 3, 6, 1,
    0x7fa01e16b8d4058d, 150, 3, 0, 1, 1,
    0xe4b277004bfd63e6, 144, 0, 1, -3, 1,
    0x2dadaebdc8129cb8, 56, 2, 3, 0x3ffffdff, 1,
    0x605289b17a205ef9, 183, 0, 0, 9, 1,
    0x42bc8ea062b478b7, 218, 1, 2, 3, 0,
    0x3dcb393d020f464d, 100, 0, 2, 4, 0,
    0x31f0bf805a655fcd, 29, 2, 1, 0x3d3f593f, 1,
    0x6da2fc2d7c86fc99, 156, 0, 3, 6, 1,
    0x1f6ee4d108a78278, 38, 1, 1, 6, 1,
};
static const uint64_t addresses_28661800_palette[] = {6, 0xffffffff80000001, 2, 0x6236bf4c, 6, 0x236bd760, 9, 2};
static const struct Array addresses_28661800_arrays[] = {{a16_i32, 16, I32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch load_available_on_both_paths.
NOINLINE uint32_t addresses_30573351(uint32_t *p, uint32_t *q, uint32_t x, bool c) {
  uint32_t r = 0;
  if (c) {
    r = p[1];
  } else {
    p[1] = x;
  }
  return r ^ (p[1] * 3u);
}
static const uint64_t addresses_30573351_inputs[] = {
    0xc734a8fc5975986a, 135, 3, 2, 0xfffffffe, 1,
    0x76dd8570ef36c644, 152, 0, 2, 0x8db5ce08, 0,
    0x5808fbd217cb538e, 50, 0, 3, 0x528ac53d, 1,
    0x4a9f6404c4e25c63, 1, 3, 0, 0xffffffff, 1,
    0x156f7045db9526e0, 24, 2, 0, 0, 0,
    0x851ddc30a0a1098e, 170, 2, 3, 0, 1,
    0x946f048622a67ed4, 234, 2, 2, 0xc0010000, 1,
    0x91b6fcfac8129cd7, 2, 1, 0, 1, 0,
    0x5a487269cfdd9b49, 195, 0, 0, 0xfffffffd, 1,
    0xd96f42a59b4c2e5f, 153, 0, 0, 4, 0,
    0x3469200237c72c0e, 124, 2, 0, 0xffffffff, 0,
    0xc2da34f267d20a37, 2, 0, 3, 0x2fe999, 0,
};
static const uint64_t addresses_30573351_palette[] = {1, 0x1b4c724c, 1, 2, 3, 1, 1, 0};
static const struct Array addresses_30573351_arrays[] = {{a16_u32, 16, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch load_available_on_both_paths.
NOINLINE uint32_t addresses_79629597(uint32_t *p, uint32_t *q, uint32_t x, bool c) {
  uint32_t r = 0;
  if (c) {
    r = p[1];
    q[0] = x;
  } else {
    p[1] = x;
  }
  return r ^ (p[1] * 3u);
}
static const uint64_t addresses_79629597_inputs[] = {
    0x883cd7a1d7d9dc8d, 106, 0, 3, 0xfffffffe, 1,
    0x820462d9ae34046d, 116, 3, 2, 0xfffffffd, 0,
    0x5f8139cfacd2350d, 52, 1, 1, 0xffffffff, 1,
    0x930c4e90777a30e4, 210, 3, 0, 4, 1,
    0x973c54df950ed737, 237, 1, 1, 1, 1,
    0x446f8e3b9f66eafc, 19, 3, 2, 3, 1,
    0xb3d75989e526674b, 238, 1, 1, 0x7fffffff, 0,
    0xebe01b3a31d4f7af, 91, 0, 2, 0, 1,
    0xb4b107c5907b0cc6, 96, 0, 3, 0xfffffffd, 1,
    0xdc93e6dbd94cb943, 135, 0, 0, 0x295154b6, 1,
    0x65aee2477f3f447f, 210, 3, 1, 0xfffffffd, 1,
    0xa73e227e22d76839, 100, 3, 0, 9, 1,
};
static const uint64_t addresses_79629597_palette[] = {3, 0x100001, 0, 3, 0xfffffffe, 0x7fffffff, 6, 2};
static const struct Array addresses_79629597_arrays[] = {{a16_u32, 16, U32, 'a'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch real_forwarded_to_an_integer.
NOINLINE uint64_t addresses_24717316(uint8_t *p, int16_t x) {
  STORE(float, p, 1.5);
  return LOAD(int32_t, p + 0);
}
static const uint64_t addresses_24717316_inputs[] = {
    ENDIAN(0x50b0accf1b55a515, 0x9b9fc9b609988109), 104, 3, -32768,
    ENDIAN(0x2db9377517723c7e, 0x431bc9b5a01a97de), 15, 1, -32768,
    ENDIAN(0xf48103289707f5dc, 0x9e395691fb0513c), 237, 1, 2,
    ENDIAN(0xa19cbfbae658b2cf, 0x20fdeacb2208cccd), 95, 0, 1,
    ENDIAN(0x1e614854e5d57759, 0x33c3da956e7dd2b9), 20, 1, -32768,
    ENDIAN(0xd14ee121413fb7ba, 0x1c3dfe082f8293ae), 62, 3, 0,
    ENDIAN(0x8a45d02323edaabf, 0x58be1bb4c5fae235), 96, 2, 0,
    ENDIAN(0x914b671eb6ed274c, 0x10ac922ef29d414a), 210, 0, 32766,
    ENDIAN(0x44ddc98ad8e787bc, 0xc43ef49b1497a1ba), 6, 0, 7,
    ENDIAN(0xf1eb916f3592b0ee, 0xc063dd00d79fe864), 44, 2, 1,
    ENDIAN(0xc676e0fda457b3e1, 0x1165fde4929a8fd5), 83, 3, 1,
    ENDIAN(0x7b7c2bfd755e3597, 0xfadd570db10e4f95), 119, 0, -6855,
};
static const uint64_t addresses_24717316_palette[] = {1, 0, 1, 128, 0, 40, 127, 1};
static const struct Array addresses_24717316_arrays[] = {{a24_u8, 24, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch register_forwarded_to_a_narrower_load.
NOINLINE int64_t addresses_19665833(uint8_t *p, int64_t x) {
  STORE(int64_t, a24_u8 + 4, x);
  return LOAD(int32_t, a24_u8 + 8);
}
static const uint64_t addresses_19665833_inputs[] = {
    ENDIAN(0x91257d8175ad7349, 0x91029dd704cd349), 239, 2, 0x7fffffffffffffff,
    ENDIAN(0xf2703874993b9f72, 0x362f8dd7f5109aee), 4, 3, 4,
    ENDIAN(0x8ed0a2d51b738d31, 0x70d5f7ba3ccbb151), 23, 0, -33,
    ENDIAN(0x54891947fc5c938d, 0xdc9e6cec01bd338d), 9, 3, 0x8000000000000000,
    0x48bb7af958c190af, 184, 2, 0,
    0x57149062557c0f6a, 215, 0, -1,
    ENDIAN(0x77a325c177733959, 0x2e31fb2f5827f172), 27, 0, 7,
    ENDIAN(0xf817f5a739c4981, 0x713e49567438e318), 1, 3, 0x7fffffffffc000,
    ENDIAN(0x314a0ea8cbf0d7e6, 0xc1ba3250f0b1c979), 209, 0, 0xdd195bd4e9072e93,
    ENDIAN(0xbc62f4c499886054, 0x6f581f0291d5c353), 103, 3, -32,
    ENDIAN(0xc3b769b3a67f647c, 0x94a73f0c7d74a35b), 85, 2, 1,
    ENDIAN(0x3c6c0e57510f3757, 0x9a8c63a5a324b999), 139, 1, -3,
};
static const uint64_t addresses_19665833_palette[] = {0, 4, 4, 32, 0x7fffffffffbfff, 72, 0, 32};
static const struct Array addresses_19665833_arrays[] = {{a24_u8, 24, U8, 'a'}, {0}};
#endif

// From the sketch register_forwarded_to_a_narrower_load.
NOINLINE int64_t addresses_34669503(uint8_t *p, int64_t x) {
  STORE(int64_t, a24_u8 + 4, x);
  return LOAD(int32_t, a24_u8 + 7);
}
static const uint64_t addresses_34669503_inputs[] = {
    ENDIAN(0x91257d71f5ad7349, 0x91029dd704cd349), 239, 2, 0x7fffffffffffffff,
    ENDIAN(0xf2703874993b9f72, 0x362f8dd7f5109a72), 4, 3, 4,
    ENDIAN(0x314a0eb017fd8171, 0xc1ba324e810b043e), 209, 0, 0xdd195bd4e9072e93,
    0x48bb7af958c190af, 184, 2, 0,
    0x57149062557c0f6a, 215, 0, -1,
    ENDIAN(0xd7ca31eba46be359, 0x3038b20b330b1819), 43, 1, 9,
    ENDIAN(0xc878b797ddc1f7dd, 0x2a3581846de649b4), 1, 3, 0x7fffffffffc000,
    ENDIAN(0x548919577c5c938d, 0xdc9e6cec01bd338d), 9, 3, 0x8000000000000000,
    ENDIAN(0x9e26e1d60a9cc2ea, 0x3c6a17e97a787113), 162, 3, 0xff80000000003fff,
    ENDIAN(0x16529973de803254, 0xd07191532a29414), 103, 3, -28,
    ENDIAN(0xfb99be2892d9a168, 0xcc89938169cee028), 85, 2, 1,
    ENDIAN(0x8ae6c768377617cd, 0xb0ab71b0b4a33acd), 23, 0, -29,
};
static const uint64_t addresses_34669503_palette[] = {0, 4, 4, 28, 0x7fffffffffbfff, 72, 0, 28};
static const struct Array addresses_34669503_arrays[] = {{a24_u8, 24, U8, 'a'}, {0}};

#if defined ALL
// From the sketch register_forwarded_to_a_narrower_load.
NOINLINE int64_t addresses_38190227(uint8_t *p, int64_t x) {
  STORE(int64_t, a24_u8 + 4, x);
  a24_u8[7] = 1;
  return LOAD(int32_t, a24_u8 + 5);
}
static const uint64_t addresses_38190227_inputs[] = {
    ENDIAN(0x9cd3d2ec3e29f61f, 0x14be7f57d76c941f), 239, 2, 0x7fffffffffffffff,
    ENDIAN(0xe1422e0a4a55565d, 0x2501836da60b705d), 4, 3, 4,
    ENDIAN(0xc3037eff4ec8d2d4, 0xeaacc7f5ec339d32), 209, 0, 0xdd195bd4e9072e93,
    ENDIAN(0x85f33853b6fd67ba, 0x8ba50d829916f37a), 23, 0, -12,
    ENDIAN(0xa87cb83119cea64f, 0x796c8d89f0a5040f), 215, 0, 1,
    ENDIAN(0x225021eacae682f3, 0x225021eacac7a1f3), 18, 3, 0,
    ENDIAN(0x66751b57288cf044, 0x1d03f0c50922c684), 27, 0, 7,
    ENDIAN(0x9e77c047797d5a59, 0x9e77c04798209859), 4, 0, -1,
    ENDIAN(0x435b0eed2d764a78, 0xcb706281b2b80978), 9, 3, 0x8000000000000000,
    ENDIAN(0x91004668139e92c, 0xa7533a5af0f6a713), 103, 3, 0xff80000000003fff,
    ENDIAN(0xba5202f28a2c9b1a, 0x323caf5e04ad1a1a), 184, 2, 128,
    ENDIAN(0xe067078b4840776a, 0x3e875cd9b8f937ea), 139, 1, -3,
};
static const uint64_t addresses_38190227_palette[] = {0, 4, 4, 0x7fffffffffc000, 1, 72, 127, 0x7fffffffffc001};
static const struct Array addresses_38190227_arrays[] = {{a24_u8, 24, U8, 'a'}, {0}};
#endif

// From the sketch register_forwarded_to_a_narrower_load.
NOINLINE int64_t addresses_39342748(uint8_t *p, uint64_t x) {
  STORE(uint64_t, a24_u8 + 4, x);
  return LOAD(int8_t, a24_u8 + 4);
}
static const uint64_t addresses_39342748_inputs[] = {
    ENDIAN(0x9b42a6907b8f8749, 0xdf01fbf3d76481cd), 157, 3, 4,
    ENDIAN(0xa003f5d453130611, 0xcf14207b7c1dc770), 101, 0, -2,
    0xd1a403ed1233c71e, 185, 3, -1,
    ENDIAN(0xce2e50df7373fc06, 0x5643a473f8d48c86), 140, 2, 0x8000000000000000,
    ENDIAN(0xaa06c97c3d1ec3d8, 0x1cd64986c1fe7fbb), 46, 2, 3,
    ENDIAN(0x25dd445c00367ccd, 0xf6cd19b4d72bbb6e), 131, 2, 1,
    ENDIAN(0xc6bccd4af3f3fd5c, 0x24dd22994609801a), 17, 1, -3,
    ENDIAN(0x5382723094a2c263, 0xcb6d1e9c0f4231e3), 64, 3, 0x7fffffffffffffff,
    0x6bec970ff24304f6, 214, 1, 0,
    ENDIAN(0x2baa757b51d1e238, 0xb3292042097bd740), 18, 0, 8,
    ENDIAN(0x27f590e9e1812148, 0x6bb4e64d3d561bcc), 160, 2, 4,
    ENDIAN(0x8ccf331c299d8403, 0xbbdf5dc352a84562), 239, 2, -2,
};
static const uint64_t addresses_39342748_palette[] = {0x1ffffffffffff, 4, -1, 0x2000000000001, 1, 6, 128, 1};
static const struct Array addresses_39342748_arrays[] = {{a24_u8, 24, U8, 'a'}, {0}};

#if defined ALL
// From the sketch register_forwarded_to_a_narrower_load.
NOINLINE int64_t addresses_42915760(uint8_t *p, int64_t x) {
  STORE(int64_t, a24_u8 + 4, x);
  a24_u8[4] = 1;
  return LOAD(int32_t, a24_u8 + 4);
}
static const uint64_t addresses_42915760_inputs[] = {
    ENDIAN(0x2769fb7ebc1469c7, 0x5223dbd0570f5aa2), 232, 2, 0x7ffffffffffffffe,
    ENDIAN(0xc5485516f5c1a865, 0xc548551714c1a846), 201, 2, 0,
    ENDIAN(0x528e4be0dbde219a, 0xecf6981ce0039238), 43, 0, 0x14f376f8733439a9,
    ENDIAN(0x8d0e913eb7ca0112, 0xbd1932c157d43e6d), 168, 3, -2,
    ENDIAN(0x293373a117d185c6, 0x8948b6a619e5e1ba), 153, 0, -3,
    ENDIAN(0xaadc37ddf7d99e81, 0xa58b76ad30ca70c3), 96, 3, 0x7fffffffffffffff,
    ENDIAN(0x35d4a9d41ce6791e, 0x5ca0851d9dc5a66), 136, 3, 1,
    ENDIAN(0xcd16a5e80c0fd6c7, 0xcd16a5e84a0ff589), 99, 2, -1,
    ENDIAN(0xf97c8c3b79405d15, 0xfecd4d6c9d4fa976), 178, 1, 0x8000000000000000,
    ENDIAN(0x2724e679e13f1736, 0x58d70ef3bde111d7), 228, 0, 0x7fffffffffc001,
    ENDIAN(0x53631ee1676f1410, 0xf34ddbdcc25ad6bf), 203, 3, 2,
    ENDIAN(0xe530031ee917b038, 0x851ac01a440372e7), 5, 3, 2,
};
static const uint64_t addresses_42915760_palette[] = {1, 2, 234, 35, 1, 3, 5, 0x7fffffffffbfff};
static const struct Array addresses_42915760_arrays[] = {{a24_u8, 24, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch register_forwarded_to_a_narrower_load.
NOINLINE int64_t addresses_5345722(uint8_t *p, int64_t x) {
  STORE(int64_t, a24_u8 + 4, x);
  a24_u8[4] = 1;
  return LOAD(int32_t, a24_u8 + 7);
}
static const uint64_t addresses_5345722_inputs[] = {
    ENDIAN(0x89a76af4830c1197, 0x8456a9c37dfcc517), 239, 2, 0x7fffffffffffffff,
    ENDIAN(0xf55f9d064439b77d, 0x353516fcbc113d19), 4, 3, 4,
    ENDIAN(0xc021d7b699a0be33, 0x98f856b37c7f3cba), 209, 0, 0xdd195bd4e9072e93,
    ENDIAN(0x128af1c4f96b3015, 0x6fd999c7020d43c), 162, 3, 0xff80000000004000,
    0xd217f9a70ec0c20b, 23, 0, 0,
    ENDIAN(0xb9aac29b68b4ef64, 0xc9759b0f7e825667), 215, 0, 5,
    ENDIAN(0x7d81eee4cd6f696f, 0x4d774d626b654ad6), 27, 0, 1,
    ENDIAN(0x538ea27c435d3634, 0x58df63ad486c82b4), 9, 3, 0x8000000000000000,
    ENDIAN(0x47c1041e1fc23356, 0x69759db66a6da9a), 184, 2, 28,
    ENDIAN(0xead0dc453652c356, 0x4ae61f49fa670088), 139, 1, -3,
    ENDIAN(0x3283b579e0cd6eaf, 0x424e8dedf69ad5b2), 18, 3, 5,
    ENDIAN(0xf55f9d064439b77d, 0x353516fcbc113d19), 4, 0, 4,
};
static const uint64_t addresses_5345722_palette[] = {0, 4, 4, 0x7fffffffffc001, 7, 72, 27, -1};
static const struct Array addresses_5345722_arrays[] = {{a24_u8, 24, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch register_forwarded_to_a_narrower_load.
NOINLINE int64_t addresses_83758725(uint8_t *p, int64_t x) {
  STORE(int64_t, a24_u8 + 4, x);
  return LOAD(int32_t, a24_u8 + 3);
}
static const uint64_t addresses_83758725_inputs[] = {
    ENDIAN(0x91257d71f5ad5487, 0x91029dd9eccd349), 239, 2, 0x7fffffffffffffff,
    ENDIAN(0xf2703874993c1c0d, 0x362f8dd890109a72), 4, 3, 4,
    ENDIAN(0x7b3f59b4a77eaf9a, 0xb001598af101513d), 23, 0, -13,
    ENDIAN(0x48bb7af958c19451, 0x48bb7afcfac190af), 184, 2, 0,
    ENDIAN(0x57149062557bf089, 0x57149062747c0f6a), 215, 0, -1,
    ENDIAN(0xf55f9d064439d718, 0xc64f725fb62ef63d), 4, 0, 1,
    ENDIAN(0xa4e3f1e1a4b25d5a, 0xfd52720114505c39), 43, 1, 9,
    ENDIAN(0x548919577c5c93cb, 0xdc9e6cec4f3d338d), 9, 3, 0x8000000000000000,
    ENDIAN(0x7e112c30f25e0673, 0x83c3015fd4d5c814), 103, 3, -12,
    ENDIAN(0x61831111d8b3a066, 0xbfa36661bdc97e53), 139, 1, -3,
    ENDIAN(0xcfed8340cd948b13, 0xcfed833d2b948eb5), 18, 3, -1,
    ENDIAN(0x7c87780994704a35, 0x1e6722bb615a8996), 27, 0, 2,
};
static const uint64_t addresses_83758725_palette[] = {0, 4, 4, 12, 0x7fffffffffbfff, 72, 0, 12};
static const struct Array addresses_83758725_arrays[] = {{a24_u8, 24, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch register_forwarded_to_a_narrower_load.
NOINLINE int64_t addresses_94044298(uint8_t *p, int64_t x) {
  STORE(int64_t, a24_u8 + 4, x);
  return LOAD(int32_t, a24_u8 + 5);
}
static const uint64_t addresses_94044298_inputs[] = {
    ENDIAN(0x91257d71f5ad7349, 0x91029dd704cd349), 239, 2, 0x7fffffffffffffff,
    ENDIAN(0xf2703874993b9f72, 0x362f8dd7f5109a72), 4, 3, 4,
    ENDIAN(0x314a0ea7ce1697cc, 0xc1ba3256caf1ede3), 209, 0, 0xdd195bd4e9072e93,
    0x48bb7af958c190af, 184, 2, 0,
    0x57149062557c0f6a, 215, 0, -1,
    ENDIAN(0x3e5711e6a48e8569, 0x96c59206332dba29), 43, 1, 9,
    ENDIAN(0x548919577c5c938d, 0xdc9e6cec01bd338d), 9, 3, 0x8000000000000000,
    ENDIAN(0x9e26e1e58a9cca8b, 0x3c6a17d9fa786972), 162, 3, 0xff80000000003fff,
    ENDIAN(0xca31e2d2686fd654, 0x48650d3a743c2e14), 103, 3, -20,
    ENDIAN(0x6b5e67126b8e1b40, 0x3c4e3c6b42835a00), 85, 2, 1,
    ENDIAN(0x8313108e6f7b2d05, 0x3056659da4524605), 23, 0, -21,
    ENDIAN(0x1f79dcc73c0bad3b, 0x7d9a32158e212fbb), 139, 1, -3,
};
static const uint64_t addresses_94044298_palette[] = {0, 4, 4, 20, 0x7fffffffffbfff, 72, 0, 20};
static const struct Array addresses_94044298_arrays[] = {{a24_u8, 24, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch slot_overwritten_on_each_path.
OPAQUE uint16_t addresses_14515989_peek(uint16_t *p) {
  return p[1] + g8_u16[1];
}
NOINLINE uint16_t addresses_14515989(uint16_t x, int32_t i, bool c) {
  uint16_t s[4] = {1, 2, 3, 4};
  s[1] = x;
  uint16_t r = 0;
  if (c) {
    r = s[i];
    s[1] = 5;
  } else {
    s[1] = 6;
  }
  return r ^ s[i];
}
static const uint64_t addresses_14515989_inputs[] = {
    0xa3ecf4e10fd3345c, 199, 32, 0, 1,
    0xcbb78d096076ec5, 6, 3, 2, 0,
    0xa4c18c24b5b17990, 120, 0, 3, 1,
    0x4baa6f51db4d3d76, 193, 65535, 1, 1,
    0xcd28b5294373fc97, 203, 1, 2, 1,
    0xf1694c074ec63f43, 175, 0, 1, 1,
    0xd965692d827c5de6, 170, 65533, 0, 1,
    0xb1e7dbd9b9c5c429, 35, 42526, 2, 0,
    0xcd28b5294373fc97, 203, 32768, 2, 1,
    0x2337973390a13db0, 180, 4, 2, 0,
    0x908b078c19a8be68, 116, 7, 0, 1,
    0xffa4a86ba27ab0f2, 52, 2, 2, 0,
};
static const uint64_t addresses_14515989_palette[] = {32767, 4, 0, 3, 1, 2047, 0, 0x7fffffff};
static const struct Array addresses_14515989_arrays[] = {{g8_u16, 8, U16, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch slot_overwritten_on_each_path.
OPAQUE uint8_t addresses_14617370_peek(uint8_t *p) {
  return p[1] + g8_u8[1];
}
NOINLINE uint8_t addresses_14617370(uint8_t x, int32_t i, bool c) {
  uint8_t s[4] = {1, 2, 3, 4};
  __asm__ volatile("" : : "r"(s) : "memory");
  s[1] = x;
  uint8_t r = 0;
  if (c) {
    s[1] = 5;
  } else {
    s[i] = 6;
  }
  return r ^ s[i];
}
static const uint64_t addresses_14617370_inputs[] = {
    0x5ee70e4418fa8083, 89, 1, 1, 1,
    0x28699fa658ad5710, 195, 8, 2, 0,
    0x759486e61c11a7a7, 84, 253, 0, 1,
    0x3d84d78876cc17b8, 7, 0, 3, 1,
    0x908b078c19a8bec5, 50, 132, 2, 1,
    0x3d69303e12d4eaaa, 41, 7, 3, 1,
    0x11eb33578f81674e, 9, 255, 0, 1,
    0xde9b585e9e00484, 166, 50, 0, 1,
    0x3d69303e12d4eaaa, 41, 4, 3, 1,
    0x160eb4bacce0fe5c, 212, 175, 3, 1,
    0xae6669179f15e9b4, 239, 7, 2, 0,
    0xf2c1147e56081486, 107, 130, 2, 1,
};
static const uint64_t addresses_14617370_palette[] = {3, 32, 7, 4, -4, 1, 5, 7};
static const struct Array addresses_14617370_arrays[] = {{g8_u8, 8, U8, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch slot_overwritten_on_each_path.
OPAQUE int64_t addresses_89120431_peek(int64_t *p) {
  return p[1] + g8_i64[1];
}
NOINLINE int64_t addresses_89120431(int64_t x, int32_t i, bool c) {
  int64_t s[4] = {1, 2, 3, 4};
  __asm__ volatile("" : : "r"(s) : "memory");
  s[1] = x;
  int64_t r = 0;
  if (c) {
    s[1] = 5;
  } else {
    s[1] = 6;
  }
  return r ^ s[i];
}
static const uint64_t addresses_89120431_inputs[] = {
    0x99fc461a0922f60f, 155, 4, 0, 1,
    0x20e033154cc7c104, 176, 1, 3, 0,
    0x4bb6977f1f383482, 169, -2, 1, 1,
    0xb3a418070a6b130, 59, 0xffffffff, 2, 1,
    0xc04410f1813c5da1, 210, -3, 1, 1,
    0xcb013eefe2c7d556, 49, 0x7fffffffffffffff, 1, 1,
    0xffa4a86ba27ab130, 52, 0, 1, 1,
    0x46b9bdf99829532, 96, -1, 3, 1,
    0x86e9fe2255b1b722, 132, 3, 3, 1,
    0x599c1fbc0000007c, 200, 3, 3, 1,
    0x20e033154cc7c104, 128, 0x1af58a240a11a5ce, 3, 0,
    0x8036fd496a746d9, 83, 6, 0, 1,
};
static const uint64_t addresses_89120431_palette[] = {7, 0x80000000, 0x8000000000000001, 8, 0x8000000000000000, 0xffffffff80000000, 1, 3};
static const struct Array addresses_89120431_arrays[] = {{g8_i64, 8, I64, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch slot_passed_on_the_stack.
struct addresses_62396030_S {
  int64_t a[3];
};
static NOINLINE int64_t addresses_62396030_pick(struct addresses_62396030_S s, int32_t i) {
  return s.a[i];
}
static NOINLINE uint64_t addresses_62396030_last(uint64_t a, uint64_t b, uint64_t c, uint64_t d, uint64_t e, uint64_t g, uint64_t h, uint64_t k) {
  return a + b + c + d + e + g + 3 * h + 5 * k;
}
NOINLINE uint64_t addresses_62396030(int64_t x, int32_t i) {
  struct addresses_62396030_S s = {{1, x, 3}};
  int64_t r = addresses_62396030_pick(s, i);
  s.a[0] = 7;
  uint64_t t = addresses_62396030_last(1, 2, 3, 4, 5, 6, r, x) + addresses_62396030_pick(s, i);
  return t;
}
static const uint64_t addresses_62396030_inputs[] = {
    0x800000000000001a, 0, 0x7fffffffffffffff, 0,
    0x8000000000000015, 0, 0x8000000000000000, 1,
    53, 0, 4, 2,
    3, 0, -2, 1,
    21, 0, 0, 1,
    -330, 0, -39, 1,
    0xb8f7204b246e8fc1, 0, 0x69e291cf75d3654c, 1,
    56, 0, 5, 0,
    38, 0, 1, 2,
    0x8000000000000021, 0, 0x8000000000000000, 2,
    63, 0, 6, 2,
    3, 0, -6, 2,
};
#endif

#if defined ALL
// From the sketch slots_that_share_storage.
OPAQUE int32_t addresses_74215166_fill(int32_t *p, int32_t x) {
  p[0] = x;
  p[1] = 2;
  p[2] = 3;
  return 0;
}
NOINLINE uint64_t addresses_74215166(int32_t x, int32_t i, uint8_t y) {
  uint64_t r;
  {
    int32_t s[12] = {0};
    s[i] = x;
    r = s[i];
  }
  {
    int64_t v[12];
    v[0] = y;
    v[1] = 7;
    v[2] = 9;
    __asm__ volatile("" : : "r"(v) : "memory");
    r = r * 3 + v[i];
  }
  return r;
}
static const uint64_t addresses_74215166_inputs[] = {
    2692, 0, 895, 1, 254,
    0xfffffffe80000005, 0, 0xffffffff80000001, 0, 2,
    12, 0, 1, 2, 255,
    247, 0, -2, 0, 253,
    13, 0, 2, 1, 9,
    0xffffffff45ee882c, 0, 0xffffffffc1fa2d61, 2, 1,
    0xa933f40d, 0, 0x3866a6af, 0, 0,
    0x180000004, 0, 0x7fffffff, 0, 7,
    16, 0, 3, 1, 8,
    -8, 0, -5, 1, 127,
    36, 0, 9, 2, 128,
    54, 0, 9, 0, 27,
};
#endif

#if defined ALL
// From the sketch store_covered_by_pieces.
NOINLINE uint8_t addresses_14230672(uint8_t *p, uint8_t *q, uint64_t x) {
  STORE(uint64_t, a24_u8 + 2, x);
  STORE(uint32_t, a24_u8 + 2, 1);
  uint8_t r = 0;
  STORE(uint32_t, a24_u8 + 1 + 4, 2);
  return r;
}
static const uint64_t addresses_14230672_inputs[] = {
    ENDIAN(0x137787d16d96bc69, 0x998093fa113266fb), 56, 0, 1, 1,
    ENDIAN(0xf33d68375090d545, 0xf40d27ca574549e9), 5, 2, 2, 3,
    ENDIAN(0x137787d16d96bc69, 0x56e3edaf42becc04), 104, 3, 2, 2,
    ENDIAN(0x31f2c807a269bacc, 0x3d3520c5e2ec9b4c), 184, 0, 3, -2,
    ENDIAN(0xd8c6a28c5c1fa92, 0x24854203719ebb9b), 173, 3, 3, 0x8000000000000000,
    ENDIAN(0xc2fce27294f5ce80, 0x10dbe17ba3ec49f7), 71, 1, 1, -3,
    ENDIAN(0xe18f938ad887416a, 0xaa3545fe4a9686f3), 181, 3, 0, -1,
    ENDIAN(0x66d7b72528676364, 0x2f7d69989a76a8ed), 41, 0, 3, 0,
    ENDIAN(0x137787d16d96bc69, 0x998093fa113266fb), 200, 1, 3, 1,
    ENDIAN(0x43b165d1031956fa, 0x1ea3cffe96312ffd), 117, 0, 1, 0x6ca5d4631312df96,
    ENDIAN(0x5bdf8f8fff8f7612, 0x9f4bf56dd4b785ad), 173, 1, 2, 2,
    ENDIAN(0x4fb9375599896cf, 0xfb58b9dd267e9f97), 1, 0, 0, 7,
};
static const uint64_t addresses_14230672_palette[] = {46, 2, 127, 127, -1, 255, 2, 2};
static const struct Array addresses_14230672_arrays[] = {{a24_u8, 24, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch store_covered_by_pieces.
NOINLINE uint8_t addresses_27360792(uint8_t *p, uint8_t *q, uint32_t x) {
  STORE(uint32_t, p + 2, x);
  STORE(uint16_t, p + 1, 1);
  uint8_t r = 0;
  STORE(uint16_t, p + 2 + 2, 2);
  return r;
}
static const uint64_t addresses_27360792_inputs[] = {
    ENDIAN(0xe8745a7cecabae66, 0x670ef8e10ec90e16), 147, 2, 1, 3,
    ENDIAN(0x5ae4f829c0e92d52, 0xd67e32a1707c6a7e), 65, 1, 0, 0xffffffff,
    ENDIAN(0x307bb32f2b12acb1, 0xdef5122e6e84dff1), 149, 1, 2, 0xb30b3f9b,
    ENDIAN(0xdf8887f629558c05, 0x5e23265a4b72ebb5), 13, 2, 0, 4,
    ENDIAN(0xa8a4fb7f1fdddb08, 0x243e35f6cf711834), 163, 1, 2, 1,
    ENDIAN(0x753ba9752c7d8cd7, 0xed73eacc07d457e3), 187, 0, 3, 0,
    ENDIAN(0x983293a446f5d466, 0x9d028118cc4dc122), 19, 0, 1, 0xfd5f8f4a,
    ENDIAN(0x8cd9f25239dc2891, 0xd72dee563baaa01b), 94, 3, 3, 0xffffffff,
    ENDIAN(0xd9c8939eb9482a19, 0x241c8fa2bb16a1a3), 27, 3, 2, 2,
    ENDIAN(0x86caae2270995f61, 0x5654c8692b6bf11), 1, 2, 1, 7,
    ENDIAN(0x8ad206c923dd951b, 0x66b4140d370d247), 99, 1, 0, 4,
    ENDIAN(0x7cddbf7bea6b2026, 0xc731bb7fec3997b0), 175, 3, 0, 3,
};
static const uint64_t addresses_27360792_palette[] = {94, 0, -1, 1, 1, 0x9eb2600c, -1, 254};
static const struct Array addresses_27360792_arrays[] = {{a24_u8, 24, U8, 'a'}, {0}};
#endif

// From the sketch store_covered_by_pieces.
NOINLINE uint8_t addresses_74712994(uint8_t *p, uint8_t *q, uint64_t x) {
  STORE(uint64_t, p + 2, x);
  STORE(uint32_t, p + 2, 1);
  uint8_t r = 0;
  STORE(uint32_t, p + 2 + 4, 2);
  return r;
}
static const uint64_t addresses_74712994_inputs[] = {
    ENDIAN(0x13e74449178b0441, 0x16a5418070020ed5), 221, 3, 0, 2,
    ENDIAN(0xd78eb35ffcff48c0, 0xda4cb09755765354), 3, 3, 1, 0,
    ENDIAN(0x7c6843dc32a3e408, 0x7f2641138b1aee9c), 21, 3, 0, 1,
    ENDIAN(0x1eaa4a5cc7b88b1, 0x4a8a1dd24f29345), 69, 3, 2, -1,
    ENDIAN(0x6deab765a5ef5a7c, 0xb39037c9865966ae), 72, 0, 2, 25,
    ENDIAN(0xce5ccabefbc3ae40, 0xb2f8a6435854cc28), 234, 2, 3, 2,
    ENDIAN(0x7d9fe91d08d8a457, 0x623bc4a16569c23f), 26, 2, 1, 0,
    ENDIAN(0x476ddc6cb674b365, 0x4a2bd9a40eebbdf9), 217, 3, 2, 8,
    ENDIAN(0xe9737995d0978a51, 0xec3176cd290e94e5), 159, 3, 3, 2,
    ENDIAN(0x2b7ced0dc67412a5, 0x71226d71a6de1ed7), 29, 0, 0, 1,
    ENDIAN(0x7151c55be958668b, 0xb6f745bfc9c272bd), 205, 0, 2, 2,
    ENDIAN(0xd674b8bdee255efb, 0xd932b5f5469c698f), 57, 3, 1, 2,
};
static const uint64_t addresses_74712994_palette[] = {-1, 4, 1, -3, 1, -1, -2, 1};
static const struct Array addresses_74712994_arrays[] = {{a24_u8, 24, U8, 'a'}, {0}};

// From the sketch store_covered_by_pieces.
NOINLINE uint8_t addresses_79027117(uint8_t *p, uint8_t *q, uint32_t x) {
  STORE(uint32_t, p + 2, x);
  STORE(uint16_t, p + 2, 1);
  uint8_t r = q[0];
  STORE(uint16_t, p + 2 + 2, 2);
  return r;
}
static const uint64_t addresses_79027117_inputs[] = {
    ENDIAN(0xa84775e97198d381, 0x5d05b5a51f64ab63), 133, 3, 2, 1,
    ENDIAN(0x9eec93f61d89570d, 0x45b146fe7521d389), 211, 0, 1, 0x38342ca8,
    ENDIAN(0x5d28c8888d595ac7, 0x11e708443b2532a9), 27, 3, 3, 0xffffffff,
    ENDIAN(0x5a7c111f74e0d7e0, 0x140c427cc79545c), 178, 0, 0, 9,
    ENDIAN(0xcf50b6ff2118ca76, 0x76156a0778b14711), 148, 0, 3, 0,
    ENDIAN(0x9f3255623da356b5, 0x45f7086a953bd331), 212, 0, 0, 4,
    ENDIAN(0xc347473ad9f11688, 0x780586f687bcee6a), 218, 3, 3, 0xefb77729,
    ENDIAN(0xea4584ae0269d22d, 0x910a37b65a024e8a), 48, 0, 2, 0x80000000,
    ENDIAN(0x7d033d29f0782a5c, 0x31c17ce59e44023e), 52, 3, 1, 0x7fffffff,
    ENDIAN(0xc05d66f0c144d2b8, 0x672219f918dd4f34), 21, 0, 1, 0xffffffff,
    ENDIAN(0xe708bccf259ac415, 0x8dcd6fd77d3340b0), 12, 0, 3, 0x254d6c8,
    ENDIAN(0x57acec65dc4bd862, 0xc6b2c218a17b044), 40, 3, 3, 2,
};
static const uint64_t addresses_79027117_palette[] = {96, 1, -2, 128, 2, 1, 2, 2};
static const struct Array addresses_79027117_arrays[] = {{a24_u8, 24, U8, 'a'}, {0}};

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch vector_forwarded_to_a_lane.
NOINLINE uint64_t addresses_61016892(uint8_t *p, uint32_t x) {
  u32x4 v = {x, x, x, x};
  STORE(u32x4, p, v);
  return LOAD(uint64_t, p + 0);
}
static const uint64_t addresses_61016892_inputs[] = {
    0xf52ecd47d443b0a5, 59, 2, 0,
    ENDIAN(0x552353315c8254f4, 0xe53acf6768a7da9e), 184, 3, 0xfffffffe,
    ENDIAN(0x3fa87e7ca6e1f684, 0x951eb165f4a3ff2e), 3, 0, 95,
    ENDIAN(0x51ec0bdc970b3f4, 0x452c7d0d9ad27180), 195, 2, 94,
    ENDIAN(0x5c495eca2a94e021, 0xe1696bd50f815995), 40, 2, 0xd5eb5f4f,
    0x3f191407edd8686d, 229, 3, 0xffffffff,
    ENDIAN(0xefc30d3deaa6b132, 0xb9bdff79d5280c8), 174, 0, 1,
    ENDIAN(0x850f80e2e842516c, 0x98a62409925a866c), 58, 0, 0x80000000,
    ENDIAN(0x9625c66df071d759, 0xdac98c2e9c698109), 166, 1, 0x293f90e5,
    ENDIAN(0xc4a621b352d3bde2, 0x8c9150fc7ee6210e), 194, 1, 1,
    ENDIAN(0xb02190e664d2a8a5, 0xffaff0bba182eb29), 14, 2, 0xcb7ef37b,
    ENDIAN(0x1826d8592f0c29df, 0x105893c9b5f15a5f), 230, 1, 96,
};
static const uint64_t addresses_61016892_palette[] = {254, 95, 94, 199, 0, 0xffffffff, 255, 0};
static const struct Array addresses_61016892_arrays[] = {{a40_u8, 40, U8, 'a'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch vector_forwarded_to_a_lane.
NOINLINE uint64_t addresses_77944198(uint8_t *p, uint32_t x) {
  u32x4 v = {1, 2};
  STORE(u32x4, p, v);
  return LOAD(uint64_t, p + 1);
}
static const uint64_t addresses_77944198_inputs[] = {
    ENDIAN(0x3fbfb6de0fabc9a1, 0xed14eebc6442a1a7), 86, 0, 127,
    ENDIAN(0xd1bf4fbf2a4ce77, 0x52c1945f950f18a9), 35, 2, 0x36d9b59d,
    ENDIAN(0x8669e8c7910ab949, 0x33bf20a5e5a1914f), 106, 0, 5,
    ENDIAN(0x622b0f8f28bf2719, 0x3ee8d25bf9f0ed61), 183, 3, 8,
    ENDIAN(0x3531da56966fc98f, 0x11ef9d2367a18fd7), 234, 3, 0,
    ENDIAN(0xcf6ae82f431f269a, 0xac28aafc1450ece2), 145, 3, 2,
    ENDIAN(0x973c619bdf89bca5, 0xdce200ff81f406d7), 183, 2, 0xfffffffe,
    ENDIAN(0xbc1d7efa0c42f0ba, 0x247e859adcb898a), 125, 1, 0,
    ENDIAN(0x7b6dcb19c603e8a9, 0x28c302f81a9ac0af), 76, 0, 2,
    ENDIAN(0xbff256c646811aff, 0x61cc025e809b3cf), 107, 1, 3,
    ENDIAN(0x3ec6618a7df5dd57, 0x846c00ee20602789), 9, 2, 1,
    ENDIAN(0x7ecafe6c3d8e29e7, 0xc4f567cbdf16c2b7), 48, 1, 127,
};
static const uint64_t addresses_77944198_palette[] = {61, 0xfffffffe, 6, 126, 2, 0, 255, 2};
static const struct Array addresses_77944198_arrays[] = {{a40_u8, 40, U8, 'a'}, {0}};
#endif

NOINLINE static uint64_t Call(int number, const uint64_t *in) {
  switch (number) {
#if defined ALL
  case 0: return addresses_26337334(a40_u32 + in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 1: return addresses_43813388(a40_u16 + in[0], in[1], in[2], in[3]);
#endif
  case 2: return addresses_11568823(a24_i8 + in[0], in[1], in[2]);
#if defined ALL
  case 3: return addresses_86067469(a24_u32 + in[0], in[1], in[2]);
#endif
#if defined ALL
  case 4: return addresses_13064815(a24_u8 + in[0], a24_u8 + in[1], in[2]);
#endif
#if defined ALL
  case 5: return addresses_16068192(a24_u8 + in[0], a24_u8 + in[1], in[2]);
#endif
#if defined ALL
  case 6: return addresses_38839890(a24_u8 + in[0], a24_u8 + in[1], in[2]);
#endif
#if defined ALL
  case 7: return addresses_91713498(a24_u8 + in[0], a24_u8 + in[1], in[2]);
#endif
#if defined ALL
  case 8: return addresses_4837043(a16_i64 + in[0], a16_i64 + in[1], in[2]);
#endif
#if defined ALL
  case 9: return addresses_62713542(a16_i16 + in[0], a16_i16 + in[1], in[2]);
#endif
#if defined ALL
  case 10: return addresses_18276680(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 11: return addresses_42903152(a300_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 12: return addresses_43732863(a300_u8 + in[0], in[1]);
#endif
  case 13: return addresses_7423570(a300_u8 + in[0], in[1]);
#if defined ALL
  case 14: return addresses_75508969(a300_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 15: return addresses_76108636(a300_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 16: return addresses_82380362(a300_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 17: return addresses_87428933(a300_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 18: return addresses_22011240(in[0], in[1]);
#endif
#if defined ALL
  case 19: return addresses_28661800(a16_i32 + in[0], a16_i32 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 20: return addresses_30573351(a16_u32 + in[0], a16_u32 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 21: return addresses_79629597(a16_u32 + in[0], a16_u32 + in[1], in[2], in[3]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 22: return addresses_24717316(a24_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 23: return addresses_19665833(a24_u8 + in[0], in[1]);
#endif
  case 24: return addresses_34669503(a24_u8 + in[0], in[1]);
#if defined ALL
  case 25: return addresses_38190227(a24_u8 + in[0], in[1]);
#endif
  case 26: return addresses_39342748(a24_u8 + in[0], in[1]);
#if defined ALL
  case 27: return addresses_42915760(a24_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 28: return addresses_5345722(a24_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 29: return addresses_83758725(a24_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 30: return addresses_94044298(a24_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 31: return addresses_14515989(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 32: return addresses_14617370(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 33: return addresses_89120431(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 34: return addresses_62396030(in[0], in[1]);
#endif
#if defined ALL
  case 35: return addresses_74215166(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 36: return addresses_14230672(a24_u8 + in[0], a24_u8 + in[1], in[2]);
#endif
#if defined ALL
  case 37: return addresses_27360792(a24_u8 + in[0], a24_u8 + in[1], in[2]);
#endif
  case 38: return addresses_74712994(a24_u8 + in[0], a24_u8 + in[1], in[2]);
  case 39: return addresses_79027117(a24_u8 + in[0], a24_u8 + in[1], in[2]);
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 40: return addresses_61016892(a40_u8 + in[0], in[1]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 41: return addresses_77944198(a40_u8 + in[0], in[1]);
#endif
  }
  return 0;
}

// The table is reached through a volatile pointer, which hides the inputs from the optimiser.
static const struct Case cases[] = {
#if defined ALL
    {"addresses_26337334", 0, addresses_26337334_inputs, 12, 6, addresses_26337334_palette, addresses_26337334_arrays},
#endif
#if defined ALL
    {"addresses_43813388", 1, addresses_43813388_inputs, 12, 6, addresses_43813388_palette, addresses_43813388_arrays},
#endif
    {"addresses_11568823", 2, addresses_11568823_inputs, 12, 5, addresses_11568823_palette, addresses_11568823_arrays},
#if defined ALL
    {"addresses_86067469", 3, addresses_86067469_inputs, 12, 5, addresses_86067469_palette, addresses_86067469_arrays},
#endif
#if defined ALL
    {"addresses_13064815", 4, addresses_13064815_inputs, 12, 5, addresses_13064815_palette, addresses_13064815_arrays},
#endif
#if defined ALL
    {"addresses_16068192", 5, addresses_16068192_inputs, 12, 5, addresses_16068192_palette, addresses_16068192_arrays},
#endif
#if defined ALL
    {"addresses_38839890", 6, addresses_38839890_inputs, 12, 5, addresses_38839890_palette, addresses_38839890_arrays},
#endif
#if defined ALL
    {"addresses_91713498", 7, addresses_91713498_inputs, 12, 5, addresses_91713498_palette, addresses_91713498_arrays},
#endif
#if defined ALL
    {"addresses_4837043", 8, addresses_4837043_inputs, 12, 5, addresses_4837043_palette, addresses_4837043_arrays},
#endif
#if defined ALL
    {"addresses_62713542", 9, addresses_62713542_inputs, 12, 5, addresses_62713542_palette, addresses_62713542_arrays},
#endif
#if defined ALL
    {"addresses_18276680", 10, addresses_18276680_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"addresses_42903152", 11, addresses_42903152_inputs, 12, 4, addresses_42903152_palette, addresses_42903152_arrays},
#endif
#if defined ALL
    {"addresses_43732863", 12, addresses_43732863_inputs, 12, 4, addresses_43732863_palette, addresses_43732863_arrays},
#endif
    {"addresses_7423570", 13, addresses_7423570_inputs, 12, 4, addresses_7423570_palette, addresses_7423570_arrays},
#if defined ALL
    {"addresses_75508969", 14, addresses_75508969_inputs, 12, 4, addresses_75508969_palette, addresses_75508969_arrays},
#endif
#if defined ALL
    {"addresses_76108636", 15, addresses_76108636_inputs, 12, 4, addresses_76108636_palette, addresses_76108636_arrays},
#endif
#if defined ALL
    {"addresses_82380362", 16, addresses_82380362_inputs, 12, 4, addresses_82380362_palette, addresses_82380362_arrays},
#endif
#if defined ALL
    {"addresses_87428933", 17, addresses_87428933_inputs, 12, 4, addresses_87428933_palette, addresses_87428933_arrays},
#endif
#if defined ALL
    {"addresses_22011240", 18, addresses_22011240_inputs, 12, 4, addresses_22011240_palette, addresses_22011240_arrays},
#endif
#if defined ALL
    {"addresses_28661800", 19, addresses_28661800_inputs, 12, 6, addresses_28661800_palette, addresses_28661800_arrays},
#endif
#if defined ALL
    {"addresses_30573351", 20, addresses_30573351_inputs, 12, 6, addresses_30573351_palette, addresses_30573351_arrays},
#endif
#if defined ALL
    {"addresses_79629597", 21, addresses_79629597_inputs, 12, 6, addresses_79629597_palette, addresses_79629597_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"addresses_24717316", 22, addresses_24717316_inputs, 12, 4, addresses_24717316_palette, addresses_24717316_arrays},
#endif
#if defined ALL
    {"addresses_19665833", 23, addresses_19665833_inputs, 12, 4, addresses_19665833_palette, addresses_19665833_arrays},
#endif
    {"addresses_34669503", 24, addresses_34669503_inputs, 12, 4, addresses_34669503_palette, addresses_34669503_arrays},
#if defined ALL
    {"addresses_38190227", 25, addresses_38190227_inputs, 12, 4, addresses_38190227_palette, addresses_38190227_arrays},
#endif
    {"addresses_39342748", 26, addresses_39342748_inputs, 12, 4, addresses_39342748_palette, addresses_39342748_arrays},
#if defined ALL
    {"addresses_42915760", 27, addresses_42915760_inputs, 12, 4, addresses_42915760_palette, addresses_42915760_arrays},
#endif
#if defined ALL
    {"addresses_5345722", 28, addresses_5345722_inputs, 12, 4, addresses_5345722_palette, addresses_5345722_arrays},
#endif
#if defined ALL
    {"addresses_83758725", 29, addresses_83758725_inputs, 12, 4, addresses_83758725_palette, addresses_83758725_arrays},
#endif
#if defined ALL
    {"addresses_94044298", 30, addresses_94044298_inputs, 12, 4, addresses_94044298_palette, addresses_94044298_arrays},
#endif
#if defined ALL
    {"addresses_14515989", 31, addresses_14515989_inputs, 12, 5, addresses_14515989_palette, addresses_14515989_arrays},
#endif
#if defined ALL
    {"addresses_14617370", 32, addresses_14617370_inputs, 12, 5, addresses_14617370_palette, addresses_14617370_arrays},
#endif
#if defined ALL
    {"addresses_89120431", 33, addresses_89120431_inputs, 12, 5, addresses_89120431_palette, addresses_89120431_arrays},
#endif
#if defined ALL
    {"addresses_62396030", 34, addresses_62396030_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"addresses_74215166", 35, addresses_74215166_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"addresses_14230672", 36, addresses_14230672_inputs, 12, 5, addresses_14230672_palette, addresses_14230672_arrays},
#endif
#if defined ALL
    {"addresses_27360792", 37, addresses_27360792_inputs, 12, 5, addresses_27360792_palette, addresses_27360792_arrays},
#endif
    {"addresses_74712994", 38, addresses_74712994_inputs, 12, 5, addresses_74712994_palette, addresses_74712994_arrays},
    {"addresses_79027117", 39, addresses_79027117_inputs, 12, 5, addresses_79027117_palette, addresses_79027117_arrays},
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"addresses_61016892", 40, addresses_61016892_inputs, 12, 4, addresses_61016892_palette, addresses_61016892_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"addresses_77944198", 41, addresses_77944198_inputs, 12, 4, addresses_77944198_palette, addresses_77944198_arrays},
#endif
    {0},
};
static const struct Case *volatile first_case = cases;

NOINLINE int Bench(void) {
  int failures = 0;
  for (const struct Case *test = first_case; test->name; test++)
    failures += !Survives(test);
  return failures;
}

int main(int argc, char **argv) {
  static const int signals[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP, SIGABRT, SIGVTALRM};
  for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
    sigaction(signals[i], &(struct sigaction){.sa_handler = Recover}, NULL);
  setvbuf(stdout, NULL, _IOLBF, 0);
  int iterations = argc > 1 ? atoi(argv[1]) : 1, failures = Bench();
  for (int n = 1; n < iterations && !failures; n++)
    failures = Bench();
  return failures ? 255 : 100;
}
