// near_miss_inductions: counters, trip counts, and loops that are split or swapped. Each case is
// one small function, followed by its inputs. The wanted results come from the generator's
// evaluator, and no compiler. `optstone generate` writes this file: do not edit it. Most cases are
// built only with -DALL.
//
// RUN: %cc -O0 %s -o %t -lm && %run %t
// RUN: %cc -O1 %s -o %t -lm && %run %t
// RUN: %cc -O2 %s -o %t -lm && %run %t
// RUN: %cc -O3 %s -o %t -lm && %run %t
// RUN: %cc -Os %s -o %t -lm && %run %t
// RUN: %cc -O3 -fno-tree-vectorize -fchecking -DALL %s -o %t -lm && %run %t
// RUN: %cc -O3 -fverify-intermediate-code -DALL %s -o %t -lm && %run %t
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

union Bytes16 {
  uint8_t u8[16];
  int8_t i8[16];
  uint16_t u16[8];
  int16_t i16[8];
  uint32_t u32[4];
  int32_t i32[4];
  uint64_t u64[2];
  int64_t i64[2];
};
int32_t a40_i32[40];
int8_t a40_i8[40];
uint32_t a40_u32[40];
uint8_t a40_u8[40];
uint8_t a4_u8[4];
double a64_double[64];
uint32_t a64_u32[64];
uint8_t a72_u8[72];
uint8_t a80_u8[80];
uint32_t b40_u32[40];
uint8_t b40_u8[40];
double b64_double[64];
uint8_t b72_u8[72];
uint8_t b80_u8[80];
uint32_t g_u32;
uint32_t m20x20_u32[20][20];
uint8_t m20x20_u8[20][20];
uint32_t o100_u32[100];
uint32_t o24_u32[24];
uint8_t o32_u8[32];
int32_t o40_i32[40];
int8_t o40_i8[40];
uint32_t o40_u32[40];
int64_t o48_i64[48];
uint32_t o64_u32[64];
uint8_t s20x20_u8[20][20];
uint32_t v24_u32[24];

#if defined ALL
// From the sketch bit_test_hoisted.
NOINLINE uint32_t inductions_1371831(int32_t k, int32_t n) {
  uint32_t sum = 0;
  for (int32_t i = 0; i < n; i++) {
    uint8_t bit = (uint32_t)(a40_u32[i] >> k) & 3;
    if (bit != 0)
      sum = sum * 3 + i;
  }
  return sum;
}
static const uint64_t inductions_1371831_inputs[] = {
    0xf72f0887f1f53919, 43, 0, 18,
    0xf6a5b6e4bb731f56, 99, 2, 0,
    0xcdb5ba436aa49d96, 12, 7, 6,
    0x90458858a7a01ae0, 69, 31, 4,
    0x101d4cf644ee13a, 206, 2, 6,
    0x6d7d65a4a7b79583, 199, 31, 18,
    0xb32c81302ff0fca0, 26, 31, 20,
    0x8eeff630aadf15ee, 188, 31, 8,
};
static const uint64_t inductions_1371831_palette[] = {0xea8e0a02, 0, 1, 1, 0xc4cda466, 0x7fffffff, 2, 3};
static const struct Array inductions_1371831_arrays[] = {{a40_u32, 40, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch bit_test_hoisted.
NOINLINE uint32_t inductions_16905669(int32_t k, int32_t n) {
  uint32_t sum = 0;
  for (int32_t i = 0; i < n; i++) {
    uint32_t bit = (uint32_t)(a40_u32[i] >> k) & 1;
    if (bit == 0)
      sum = sum * 3 + i;
  }
  return sum;
}
static const uint64_t inductions_16905669_inputs[] = {
    0xf72f0887eb39f3bb, 43, 0, 18,
    0x8eeff630aadfdc0a, 188, 31, 8,
    0xf6a5b6e4bb731f56, 99, 2, 0,
    0xcdb5ba436aa48884, 12, 7, 6,
    0x90458858a7a018b2, 69, 31, 4,
    0x101d4cf644ef6e7, 206, 2, 6,
    0x6d7d65a4ab66cb0e, 199, 31, 18,
    0xb32c812e168f5bbe, 26, 31, 20,
};
static const uint64_t inductions_16905669_palette[] = {0xea8e0a02, 0, 1, 1, 0xc4cda466, 0x7fffffff, 2, 3};
static const struct Array inductions_16905669_arrays[] = {{a40_u32, 40, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch bit_test_hoisted.
NOINLINE uint32_t inductions_19636674(int32_t k, int32_t n) {
  uint32_t sum = 0;
  for (int32_t i = 0; i < n; i++) {
    uint32_t bit = (uint32_t)(a40_u32[i] >> k) & 2;
    if (bit != 0)
      sum = sum * 3 + i;
  }
  return sum;
}
static const uint64_t inductions_19636674_inputs[] = {
    0x10fa4437d064ad40, 43, 0, 18,
    0x717406d3c6d1d450, 206, 2, 6,
    0x3aea3845ed6a5b52, 26, 31, 20,
    0xf6a5b6e4bb731f56, 99, 2, 0,
    0xcdb5ba436aa493c7, 12, 7, 6,
    0x90458858a7a018b2, 69, 31, 4,
    0x8ef7b8aff8b923b, 190, 30, 18,
    0xb49ff975c73f63f4, 188, 31, 8,
};
static const uint64_t inductions_19636674_palette[] = {0xea8e0a02, 1, 8, 8, 0xc4cda466, 0x7ffffffe, 9, 2};
static const struct Array inductions_19636674_arrays[] = {{a40_u32, 40, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch bit_test_hoisted.
NOINLINE uint32_t inductions_49333985(int32_t k, int32_t n) {
  uint32_t sum = 0;
  for (int32_t i = 0; i < n; i++) {
    uint32_t bit = (uint32_t)(a40_u32[i] >> k) & 1;
    if (bit != 0)
      sum = sum * 3 + i;
  }
  return sum;
}
static const uint64_t inductions_49333985_inputs[] = {
    0xf72f0887eb2bb5f6, 43, 0, 18,
    0xf6a5b6e4bb731f56, 99, 2, 0,
    0xcdb5ba436aa48eef, 12, 7, 6,
    0x90458858a7a01ae0, 69, 31, 4,
    0x101d4cf644ee13a, 206, 2, 6,
    0x6d7d65a4a7b79583, 199, 31, 18,
    0xb32c81302ff0fca0, 26, 31, 20,
    0x8eeff630aadf15ee, 188, 31, 8,
};
static const uint64_t inductions_49333985_palette[] = {0xea8e0a02, 0, 1, 1, 0xc4cda466, 0x7fffffff, 2, 3};
static const struct Array inductions_49333985_arrays[] = {{a40_u32, 40, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch bit_test_hoisted.
NOINLINE uint32_t inductions_53366510(int32_t k, int32_t n) {
  uint32_t sum = 0;
  for (int32_t i = 0; i < n; i++) {
    uint32_t bit = (uint8_t)(a40_u32[i] >> k) & 1;
    if (bit != 0)
      sum = sum * 3 + i;
  }
  return sum;
}
static const uint64_t inductions_53366510_inputs[] = {
    0xf72f0887eb2bb5f6, 43, 0, 18,
    0xcdb5ba436aa48eef, 12, 7, 6,
    0xf6a5b6e4bb731f56, 99, 2, 0,
    0x90458858a7a01ae0, 69, 31, 4,
    0x101d4cf644ee13a, 206, 2, 6,
    0x6d7d65a4a7b79583, 199, 31, 18,
    0xb32c81302ff0fca0, 26, 31, 20,
    0x8eeff630aadf15ee, 188, 31, 8,
};
static const uint64_t inductions_53366510_palette[] = {0xea8e0a02, 0, 1, 1, 0xc4cda466, 0x7fffffff, 2, 3};
static const struct Array inductions_53366510_arrays[] = {{a40_u32, 40, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch bit_test_hoisted.
NOINLINE uint32_t inductions_68411374(int32_t k, int32_t n) {
  uint32_t sum = 0;
  for (int32_t i = 0; i < n; i++) {
    uint32_t bit = (uint32_t)(a40_u32[i] >> k) & 1;
    if (bit != 0)
      sum = sum * 3 + i + bit;
  }
  return sum;
}
static const uint64_t inductions_68411374_inputs[] = {
    0xf72f0887eb305da5, 43, 0, 18,
    0x6d7d65a4a7b79a5b, 199, 31, 18,
    0xf6a5b6e4bb731f56, 99, 2, 0,
    0xcdb5ba436aa49d96, 12, 7, 6,
    0x90458858a7a01fb8, 69, 31, 4,
    0x101d4cf644ee13a, 206, 2, 6,
    0xb32c813461b8e053, 26, 31, 20,
    0x8eeff630aadf15ee, 188, 31, 8,
};
static const uint64_t inductions_68411374_palette[] = {0xea8e0a02, 0, 1, 1, 0xc4cda466, 0x7fffffff, 2, 3};
static const struct Array inductions_68411374_arrays[] = {{a40_u32, 40, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch bit_test_hoisted.
NOINLINE uint32_t inductions_98775131(int32_t k, int32_t n) {
  uint32_t sum = 0;
  for (int32_t i = 0; i < n; i++) {
    uint8_t bit = (uint32_t)(a40_u32[i] >> k) & 1;
    if (bit != 0)
      sum = sum * 3 + i;
  }
  return sum;
}
static const uint64_t inductions_98775131_inputs[] = {
    0xf72f0887eb2bb5f6, 43, 0, 18,
    0xf6a5b6e4bb731f56, 99, 2, 0,
    0xcdb5ba436aa48eef, 12, 7, 6,
    0x90458858a7a01ae0, 69, 31, 4,
    0x101d4cf644ee13a, 206, 2, 6,
    0x6d7d65a4a7b79583, 199, 31, 18,
    0xb32c81302ff0fca0, 26, 31, 20,
    0x8eeff630aadf15ee, 188, 31, 8,
};
static const uint64_t inductions_98775131_palette[] = {0xea8e0a02, 0, 1, 1, 0xc4cda466, 0x7fffffff, 2, 3};
static const struct Array inductions_98775131_arrays[] = {{a40_u32, 40, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch bounded_by_the_array.
NOINLINE uint32_t inductions_46787063(int32_t n, int32_t from) {
  uint32_t sum = 0;
  for (int32_t i = from; i < n; i++) {
    o32_u8[i] = i;
    sum += a4_u8[i];
  }
  return sum;
}
static const uint64_t inductions_46787063_inputs[] = {
    0x90e2cb441534cbe8, 30, 4, 0,
    0xc98b70263b1eab09, 164, 4, 1,
    0xff9c74d8e3399f56, 11, 1, 1,
    0xfb0213179732f038, 179, 2, 2,
};
static const uint64_t inductions_46787063_palette[] = {2, 8, 2, 0xb4a712ca, 1, 0x7fffffff, 0, 0xffffffff80000001};
static const struct Array inductions_46787063_arrays[] = {{a4_u8, 4, U8, 'a'}, {o32_u8, 32, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch bounded_by_the_array.
NOINLINE uint32_t inductions_5058176(int32_t n, int32_t from) {
  uint32_t sum = 0;
  for (int32_t i = from; i < n; i++) {
    o32_u8[i] = i;
    if (i == 4)
      break;
    sum += a4_u8[i];
  }
  return sum;
}
static const uint64_t inductions_5058176_inputs[] = {
    0xabd6eca1cef30889, 153, 10, 0,
    0xa64c7ff9f6ad0ae0, 163, 9, 2,
    0x31767f7ab7dd615, 53, 12, 3,
    0x5b7cd87ddda7dbc6, 15, 1, 3,
    0x7d22c7b759cbe03a, 90, 22, 2,
    0xc84360be3e544b80, 162, 19, 1,
    0x88f3c365bc007b74, 108, 9, 0,
    0x85912fe0fd57e2bc, 123, 22, 3,
};
static const uint64_t inductions_5058176_palette[] = {-1, 127, -1, 1, 2, -1, 254, 4};
static const struct Array inductions_5058176_arrays[] = {{a4_u8, 4, U8, 'a'}, {o32_u8, 32, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch bounded_by_the_array.
NOINLINE uint32_t inductions_68123348(int32_t n, int32_t from) {
  uint32_t sum = 0;
  for (int32_t i = from; i < n; i++) {
    o32_u8[i] = i;
    sum += a4_u8[i - 10];
  }
  return sum;
}
static const uint64_t inductions_68123348_inputs[] = {
    0x5b7cd87ddda7dbc6, 15, 1, 3,
    0x2ae43f2edbe4bbf4, 216, 1, 3,
};
static const uint64_t inductions_68123348_palette[] = {-1, 127, -1, 1, 2, -1, 254, 4};
static const struct Array inductions_68123348_arrays[] = {{a4_u8, 4, U8, 'a'}, {o32_u8, 32, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch carried_by_hand.
NOINLINE int32_t inductions_1358373(int32_t n, int64_t k) {
  uint32_t before = a64_u32[0];
  a64_u32[1] = 77;
  for (int32_t i = 2; i < n; i++) {
    uint32_t now = a64_u32[i];
    o64_u32[i] = before ^ (now * 5u) ^ a64_u32[i - 2];
    before = now;
  }
  return 0;
}
static const uint64_t inductions_1358373_inputs[] = {
    0xd3ef8d6065e63959, 61, 20, 0,
    0x2e358b982748668, 177, 13, 3,
    0x8aa55c83f0708b33, 191, 10, 2,
    0xffd0204aa521bf68, 57, 6, 1,
    0x979ed223745bff8a, 36, 3, 0,
    0x8cfc42959d7d0000, 37, 5, 3,
    0x8a0149c57359b60a, 204, 4, 2,
    0x240e649ad5254451, 147, 16, 3,
};
static const uint64_t inductions_1358373_palette[] = {2, 0, 4, 7, -1, 0x857325de, 0x80000000, 29};
static const struct Array inductions_1358373_arrays[] = {{a64_u32, 64, U32, 'a'}, {o64_u32, 64, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch carried_by_hand.
NOINLINE int32_t inductions_43501144(int32_t n, int64_t k) {
  uint32_t before = a64_u32[1];
  a64_u32[1] = 77;
  for (int32_t i = 2; i < n; i++) {
    uint32_t now = a64_u32[i];
    o64_u32[i] = before ^ (now * 5u) ^ a64_u32[i - 2];
    before = now;
  }
  return 0;
}
static const uint64_t inductions_43501144_inputs[] = {
    0xbfb1a42862d272bf, 61, 20, 0,
    0xd84605f0ab403236, 177, 13, 3,
    0x301e27e68d317bab, 36, 3, 0,
    0x119470845c9acdf4, 37, 5, 3,
    0xa2396bc4c1a81703, 204, 4, 2,
    0xebfbb36698b1a38, 147, 16, 3,
    0xc249340a08b2391b, 64, 3, 3,
    0x4ab96056ada20ce8, 191, 10, 2,
};
static const uint64_t inductions_43501144_palette[] = {5, 1, 308, 7, 0, 0x857325de, 0x80000000, 4};
static const struct Array inductions_43501144_arrays[] = {{a64_u32, 64, U32, 'a'}, {o64_u32, 64, U32, 'o'}, {0}};
#endif

// From the sketch carried_by_hand.
NOINLINE int32_t inductions_74661482(int32_t n, int64_t k) {
  uint32_t before = a64_u32[1];
  for (int32_t i = 2; i < n; i++) {
    uint32_t now = a64_u32[i];
    o64_u32[i] = before ^ (now * 5u) ^ a64_u32[i - 2];
    before = now;
  }
  return 0;
}
static const uint64_t inductions_74661482_inputs[] = {
    0x22acecd53c4dce04, 111, 15, 3,
    0x2d85feff2c704e56, 16, 18, 2,
    0x5619f9b2523bde0c, 35, 17, 0,
    0xc3bb384ea74fc5b7, 47, 19, 2,
    0x602e4286b6207877, 54, 4, 1,
    0x9357cc577338dec4, 142, 5, 0,
    0x1152f4d87b4f89b, 182, 15, 3,
    0xe4309b34d71f44db, 232, 17, 1,
};
static const uint64_t inductions_74661482_palette[] = {-1, 0x8000000000000000, 0xb687633a814b95ce, -4, 0x7ffffffe, 1, 0, -3};
static const struct Array inductions_74661482_arrays[] = {{a64_u32, 64, U32, 'a'}, {o64_u32, 64, U32, 'o'}, {0}};

#if defined ALL
// From the sketch carried_by_hand.
NOINLINE int32_t inductions_92137296(int32_t n, int64_t k) {
  uint32_t before = a64_u32[0];
  for (int32_t i = 2; i < n; i++) {
    uint32_t now = a64_u32[i];
    o64_u32[i] = before ^ (now * 5u) ^ a64_u32[i - 2];
    before = now;
  }
  return 0;
}
static const uint64_t inductions_92137296_inputs[] = {
    0x4d4a3f9e13822236, 111, 15, 3,
    0xadae06a4a6d351c0, 16, 18, 2,
    0x40cb504de6a1b3f3, 35, 17, 0,
    0xdf1784ea77c2c8ae, 168, 9, 0,
    0x128fa61c0f49cdb2, 142, 5, 0,
    0xd909e1b312e9efd0, 47, 19, 2,
    0x92e279ac8c1626c0, 182, 15, 3,
    0x6408938f5cbc4171, 232, 17, 1,
};
static const uint64_t inductions_92137296_palette[] = {-1, 0x8000000000000000, 0xb687633a814b95ce, -2, 0x7ffffffe, 0, 0, -3};
static const struct Array inductions_92137296_arrays[] = {{a64_u32, 64, U32, 'a'}, {o64_u32, 64, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch copied.
NOINLINE int32_t inductions_73214618(uint8_t *p, uint8_t *q, int32_t n, int32_t k) {
  for (int32_t i = n; i > 0; i--)
    p[i + 1] = p[i + 1];
  return 0;
}
static const uint64_t inductions_73214618_inputs[] = {
    0x3fd9bd02752e0dda, 45, 1, 1, 15, 2,
    0xe605856aa23c8970, 108, 1, 1, 10, 0,
    0x3d613c0fca8f18df, 94, 3, 2, 18, 3,
    0xd73b3c6d81567dd1, 129, 0, 2, 11, 2,
    0xbf5c208eeb31b7f, 10, 3, 0, 10, 1,
    0xd55c918de9795a04, 121, 3, 2, 20, 0,
    0xfc6b9a5fecf73813, 148, 3, 1, 17, 1,
    0x10ca6cd01669da21, 136, 3, 3, 10, 1,
};
static const uint64_t inductions_73214618_palette[] = {0, 170, -1, -1, -3, 0x80000000, 1, -2};
static const struct Array inductions_73214618_arrays[] = {{a72_u8, 72, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch copied.
NOINLINE int32_t inductions_80656643(uint8_t *p, uint8_t *q, int32_t n, int32_t k) {
  for (int32_t i = n; i > 0; i--)
    p[i + 1] = b72_u8[i + 1];
  return 0;
}
static const uint64_t inductions_80656643_inputs[] = {
    0x969f447ce307378, 129, 0, 2, 11, 2,
    0x7c9d1433cf569973, 121, 3, 2, 20, 0,
    0x6c1d03a34f665e6a, 94, 3, 2, 18, 3,
    0x3002534c222b9ecb, 45, 1, 1, 15, 2,
    0x6d32c6067ae34149, 10, 3, 0, 10, 1,
    0x1049f17aaa4859fd, 148, 3, 1, 17, 1,
    0x7492fdabc7379bfb, 136, 3, 3, 10, 1,
    0x87f703c5be4a5fa1, 147, 1, 0, 5, 1,
};
static const uint64_t inductions_80656643_palette[] = {0, 170, -1, -1, -3, 128, 1, -2};
static const struct Array inductions_80656643_arrays[] = {{a72_u8, 72, U8, 'a'}, {b72_u8, 72, U8, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch copied.
NOINLINE int32_t inductions_8544325(uint8_t *p, uint8_t *q, int32_t n, int32_t k) {
  for (int32_t i = n; i > 0; i--) {
    if (i & 2)
      p[i + 1] = b72_u8[i + 1];
  }
  return 0;
}
static const uint64_t inductions_8544325_inputs[] = {
    0xc42932dfcd376468, 133, 1, 0, 17, 0,
    0xd7811e35cc1ef046, 159, 2, 1, 6, 2,
    0x23fb80aa8c9ea247, 105, 2, 3, 5, 3,
    0xcfa77a92411b6d47, 98, 0, 3, 1, 2,
    0x95595f6e208787d2, 208, 0, 3, 13, 3,
    0x1e26337c948a7f54, 140, 1, 0, 13, 2,
    0x10221c419770c2f4, 22, 0, 3, 11, 3,
    0x18d27325390182d5, 108, 2, 3, 18, 1,
};
static const uint64_t inductions_8544325_palette[] = {127, 0, 108, 170, 128, 4, 1, 0};
static const struct Array inductions_8544325_arrays[] = {{a72_u8, 72, U8, 'a'}, {b72_u8, 72, U8, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch copied.
NOINLINE int32_t inductions_91746358(uint8_t *p, uint8_t *q, int32_t n, int32_t k) {
  for (int32_t i = n; i > 0; i--)
    p[i + 1] = b72_u8[i + k];
  return 0;
}
static const uint64_t inductions_91746358_inputs[] = {
    0x66e3ce75ac6c15b2, 129, 0, 2, 11, 2,
    0x77ae404b8065ec3e, 121, 3, 2, 20, 0,
    0x30695254b964313e, 94, 3, 2, 18, 3,
    0x6d32c6067ae34149, 10, 3, 0, 10, 1,
    0x1c465cd411d785ad, 45, 1, 1, 15, 2,
    0x1049f17aaa4859fd, 148, 3, 1, 17, 1,
    0x7492fdabc7379bfb, 136, 3, 3, 10, 1,
    0x87f703c5be4a5fa1, 147, 1, 0, 5, 1,
};
static const uint64_t inductions_91746358_palette[] = {0, 170, -1, -1, -3, 128, 1, -2};
static const struct Array inductions_91746358_arrays[] = {{a72_u8, 72, U8, 'a'}, {b72_u8, 72, U8, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch copied_in_reverse.
NOINLINE int32_t inductions_16981112(int32_t n) {
  for (int32_t i = 0; i < n; i++)
    a40_u8[i] = b40_u8[i];
  return 0;
}
static const uint64_t inductions_16981112_inputs[] = {
    0xa7602bf118443859, 33, 11,
    0xb67d4b87d041047c, 40, 1,
    0xb03c6e3171e8aaac, 74, 14,
    0x35175e7feaea30cd, 143, 18,
    0xfeb1f1018133eb70, 136, 21,
    0xe249154df3a2dcca, 69, 3,
    0x403a0bc47283573d, 86, 11,
    0x499a483312c163c3, 24, 11,
};
static const uint64_t inductions_16981112_palette[] = {1, 1, 8, 0, 127, 0, 0, 0};
static const struct Array inductions_16981112_arrays[] = {{a40_u8, 40, U8, 'a'}, {b40_u8, 40, U8, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch copied_in_reverse.
NOINLINE int32_t inductions_63424194(int32_t n) {
  for (int32_t i = 0; i < n; i++)
    a40_u8[30 - i] = b40_u8[30 - i];
  return 0;
}
static const uint64_t inductions_63424194_inputs[] = {
    0x21695b8581456f6c, 175, 15,
    0x50efbdd7f0c3749a, 83, 24,
    0xa2a8525a7b295d9, 114, 8,
    0xe2886403b0d253dd, 15, 2,
    0x830ab75b0493a78a, 209, 14,
    0x58e230b6e1df41fa, 37, 14,
    0x116a154c0fe07b7d, 106, 7,
    0xb37b879dba1b8321, 138, 4,
};
static const uint64_t inductions_63424194_palette[] = {7, 0x7fffffff, 31, 2, 29, 1, 102, 0x4e3feecc};
static const struct Array inductions_63424194_arrays[] = {{a40_u8, 40, U8, 'a'}, {b40_u8, 40, U8, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch copied_in_reverse.
NOINLINE int32_t inductions_6659367(int32_t n) {
  for (int32_t i = 0; i < n; i++)
    a40_u8[i] = b40_u8[30 - i];
  return 0;
}
static const uint64_t inductions_6659367_inputs[] = {
    0x555bfbf6d6ec0d7, 175, 15,
    0x34503df811b62721, 83, 24,
    0xdd770f952ef552c, 114, 8,
    0x7b00ce890e7ae521, 15, 2,
    0x15cbcee72b0cbeab, 209, 14,
    0x1c3461679fdddf2f, 37, 14,
    0xa5edc8a91e099610, 106, 7,
    0xa458395b8aa77b83, 138, 4,
};
static const uint64_t inductions_6659367_palette[] = {7, 0x7fffffff, 31, 2, 29, 1, 102, 0x4e3feecc};
static const struct Array inductions_6659367_arrays[] = {{a40_u8, 40, U8, 'a'}, {b40_u8, 40, U8, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch count_downwards.
NOINLINE uint32_t inductions_1411280(uint8_t from, uint8_t limit) {
  uint32_t turns = 0;
  for (uint8_t i = 17; i != limit; i -= 7)
    turns++;
  return turns;
}
static const uint64_t inductions_1411280_inputs[] = {
    221, 0, 19, 6,
    39, 0, 8, 0,
    112, 0, 17, 1,
    148, 0, 15, 5,
    111, 0, 7, 8,
    75, 0, 20, 4,
    111, 0, 4, 8,
    2, 0, 17, 3,
    148, 0, 12, 5,
    185, 0, 1, 2,
    38, 0, 14, 7,
    39, 0, 16, 0,
};
#endif

// From the sketch count_downwards.
NOINLINE uint32_t inductions_19197062(uint8_t from, uint8_t limit) {
  uint32_t turns = 0;
  for (uint8_t i = 17; i == limit; i -= 7)
    turns++;
  return turns;
}
static const uint64_t inductions_19197062_inputs[] = {
    0, 0, 7, 8,
    0, 0, 15, 5,
    0, 0, 8, 0,
    0, 0, 17, 1,
    0, 0, 20, 4,
    0, 0, 4, 8,
    0, 0, 17, 3,
    0, 0, 12, 5,
    0, 0, 1, 2,
    0, 0, 19, 6,
    0, 0, 14, 7,
    0, 0, 16, 0,
};

#if defined ALL
// From the sketch count_downwards.
NOINLINE uint32_t inductions_19921695(int64_t from, int64_t limit) {
  uint32_t turns = 0;
  for (int64_t i = -0x7fffffffffffffefll; i > limit; i -= 7)
    turns++;
  return turns;
}
static const uint64_t inductions_19921695_inputs[] = {
    2, 0, 0x8000000000000006, 0x8000000000000008,
    2, 0, 0x8000000000000006, 0x8000000000000003,
    2, 0, 0x800000000000000e, 0x8000000000000004,
    2, 0, 0x8000000000000007, 0x8000000000000005,
    2, 0, 0x8000000000000005, 0x8000000000000006,
    2, 0, 0x800000000000000f, 0x8000000000000005,
    2, 0, 0x8000000000000001, 0x8000000000000006,
    2, 0, 0x8000000000000006, 0x8000000000000005,
    2, 0, 0x8000000000000008, 0x8000000000000003,
    2, 0, 0x8000000000000006, 0x8000000000000004,
    2, 0, 0x800000000000000e, 0x8000000000000006,
    2, 0, 0x8000000000000012, 0x8000000000000006,
};
#endif

#if defined ALL
// From the sketch count_downwards.
NOINLINE uint32_t inductions_24193040(uint64_t from, uint64_t limit) {
  uint32_t turns = 0;
  for (uint64_t i = 17ull; i > 1ull; i -= 7) {
    turns++;
    if (turns > 30)
      break;
  }
  return turns;
}
static const uint64_t inductions_24193040_inputs[] = {
    31, 0, 20, 2,
    31, 0, 2, 6,
    31, 0, 11, 8,
    31, 0, 5, 6,
    31, 0, 3, 4,
    31, 0, 9, 0,
    31, 0, 14, 6,
    31, 0, 3, 3,
    31, 0, 1, 5,
    31, 0, 10, 4,
    31, 0, 13, 5,
    31, 0, 9, 4,
};
#endif

#if defined ALL
// From the sketch count_downwards.
NOINLINE uint32_t inductions_60832677(uint32_t from, uint32_t limit) {
  uint32_t turns = 0;
  for (uint32_t i = from; i >= 1u; i -= 4)
    turns++;
  return turns;
}
static const uint64_t inductions_60832677_inputs[] = {
    5, 0, 20, 8,
    0, 0, 0, 1,
    4, 0, 16, 0,
    2, 0, 8, 3,
    0, 0, 0, 2,
    3, 0, 12, 2,
    5, 0, 20, 5,
    1, 0, 4, 4,
    0, 0, 0, 4,
    4, 0, 16, 6,
    4, 0, 16, 2,
};
#endif

#if defined ALL
// From the sketch count_downwards.
NOINLINE uint32_t inductions_8176504(uint64_t from, uint64_t limit) {
  uint32_t turns = 0;
  for (uint64_t i = 17ull; i != 1ull; i -= 7) {
    turns++;
    if (turns > 30)
      break;
  }
  return turns;
}
static const uint64_t inductions_8176504_inputs[] = {
    31, 0, 20, 2,
    31, 0, 2, 6,
    31, 0, 11, 8,
    31, 0, 5, 6,
    31, 0, 3, 4,
    31, 0, 9, 0,
    31, 0, 14, 6,
    31, 0, 3, 3,
    31, 0, 1, 5,
    31, 0, 10, 4,
    31, 0, 13, 5,
    31, 0, 9, 4,
};
#endif

#if defined ALL
// From the sketch count_upwards.
NOINLINE uint32_t inductions_12281403(uint32_t from, uint32_t limit) {
  uint32_t turns = 0;
  for (uint32_t i = 0xffffffeeu; i < limit; i++)
    turns++;
  return turns;
}
static const uint64_t inductions_12281403_inputs[] = {
    17, 0, 0xfffffffa, 0xffffffff,
    10, 0, 0xfffffffa, 0xfffffff8,
    11, 0, 0xfffffff2, 0xfffffff9,
    14, 0, 0xfffffffd, 0xfffffffc,
    16, 0, 0xffffffee, 0xfffffffe,
    11, 0, 0xfffffff1, 0xfffffff9,
    11, 0, 0xfffffffe, 0xfffffff9,
    13, 0, 0xfffffff4, 0xfffffffb,
    12, 0, 0xfffffff5, 0xfffffffa,
    10, 0, 0xffffffff, 0xfffffff8,
    9, 0, 0xfffffff7, 0xfffffff7,
    10, 0, 0xfffffff8, 0xfffffff8,
};
#endif

#if defined ALL
// From the sketch count_upwards.
NOINLINE uint32_t inductions_15923(uint32_t from, uint32_t limit) {
  uint32_t turns = 0;
  for (uint32_t i = 0xffffffeeu; i <= limit; i++) {
    turns++;
    if (turns > 30)
      break;
  }
  return turns;
}
static const uint64_t inductions_15923_inputs[] = {
    31, 0, 0xfffffffa, 0xffffffff,
    11, 0, 0xfffffffa, 0xfffffff8,
    12, 0, 0xfffffff2, 0xfffffff9,
    15, 0, 0xfffffffd, 0xfffffffc,
    17, 0, 0xffffffee, 0xfffffffe,
    12, 0, 0xfffffff1, 0xfffffff9,
    12, 0, 0xfffffffe, 0xfffffff9,
    14, 0, 0xfffffff4, 0xfffffffb,
    13, 0, 0xfffffff5, 0xfffffffa,
    11, 0, 0xffffffff, 0xfffffff8,
    10, 0, 0xfffffff7, 0xfffffff7,
    11, 0, 0xfffffff8, 0xfffffff8,
};
#endif

#if defined ALL
// From the sketch count_upwards.
NOINLINE uint32_t inductions_41605026(uint8_t from, uint8_t limit) {
  uint32_t turns = 0;
  for (uint8_t i = 238; i != 254; i += 3)
    turns++;
  return turns;
}
static const uint64_t inductions_41605026_inputs[] = {
    176, 0, 254, 249,
    176, 0, 254, 250,
    176, 0, 245, 254,
    176, 0, 252, 252,
    176, 0, 235, 253,
    176, 0, 239, 253,
    176, 0, 252, 247,
    176, 0, 252, 251,
    176, 0, 245, 253,
    176, 0, 248, 249,
    176, 0, 243, 249,
    176, 0, 235, 255,
};
#endif

#if defined ALL
// From the sketch count_upwards.
NOINLINE uint32_t inductions_61886081(uint8_t from, uint8_t limit) {
  uint32_t turns = 0;
  for (uint8_t i = 238; i <= 254; i += 3)
    turns++;
  return turns;
}
static const uint64_t inductions_61886081_inputs[] = {
    91, 0, 254, 249,
    91, 0, 254, 250,
    91, 0, 245, 254,
    91, 0, 252, 252,
    91, 0, 235, 253,
    91, 0, 239, 253,
    91, 0, 252, 247,
    91, 0, 252, 251,
    91, 0, 245, 253,
    91, 0, 248, 249,
    91, 0, 243, 249,
    91, 0, 235, 255,
};
#endif

#if defined ALL
// From the sketch count_upwards.
NOINLINE uint32_t inductions_884535(uint8_t from, uint8_t limit) {
  uint32_t turns = 0;
  for (uint8_t i = 238; i < 254; i += 3) {
    turns++;
    if (turns > 30)
      break;
  }
  return turns;
}
static const uint64_t inductions_884535_inputs[] = {
    31, 0, 254, 249,
    31, 0, 254, 250,
    31, 0, 245, 254,
    31, 0, 252, 252,
    31, 0, 235, 253,
    31, 0, 239, 253,
    31, 0, 252, 247,
    31, 0, 252, 251,
    31, 0, 245, 253,
    31, 0, 248, 249,
    31, 0, 243, 249,
    31, 0, 235, 255,
};
#endif

#if defined ALL
// From the sketch exit_not_always_tested.
NOINLINE uint32_t inductions_2958526(int32_t n, uint32_t skip) {
  int16_t i = 0x7ff9;
  int32_t k;
  for (k = 0; k < n; k++, i = (uint16_t)i + 1) {
    if (((skip >> (k & 7)) & 1) && i == 3)
      break;
  }
  return k;
}
static const uint64_t inductions_2958526_inputs[] = {
    25, 0, 25, 6,
    24, 0, 24, 0xffffffff,
    2, 0, 2, 0x80000000,
    11, 0, 11, 0x8bca0563,
    0, 0, 0, 0x7fffffff,
    27, 0, 27, 0xfffffffa,
    33, 0, 33, 7,
    22, 0, 22, 0x7fffffff,
    23, 0, 23, 0,
    2, 0, 2, 1,
    35, 0, 35, 0xd6e256c,
    12, 0, 12, 2,
};
#endif

#if defined ALL
// From the sketch exit_not_always_tested.
NOINLINE uint32_t inductions_52549880(int32_t n, uint32_t skip) {
  int16_t i = 0x7ff9;
  int32_t k;
  for (k = 0; k < n; k++, i = (uint16_t)i + 1) {
    if (1 && i == 3)
      break;
  }
  return k;
}
static const uint64_t inductions_52549880_inputs[] = {
    33, 0, 33, 2,
    0, 0, 0, 0x7fffffff,
    2, 0, 2, 1,
    35, 0, 35, 0xd6e256c,
    12, 0, 12, 3,
    21, 0, 21, 4,
    11, 0, 11, 0x8bca0563,
    22, 0, 22, 0x7fffffff,
    28, 0, 28, 8,
    27, 0, 27, 0xffffffff,
    24, 0, 24, 0xffffffff,
    34, 0, 34, 4,
};
#endif

#if defined ALL
// From the sketch exit_not_always_tested.
NOINLINE uint32_t inductions_92986050(int32_t n, uint32_t skip) {
  int16_t i = 0x7ff9;
  int32_t k;
  for (k = 0; k < n; k++, i = (uint16_t)i + 1) {
    if ((a40_u8[k] & 1) && i == 3)
      break;
  }
  return k;
}
static const uint64_t inductions_92986050_inputs[] = {
    0x9c4d2c48fee9e4df, 231, 33, 2,
    0xb6093d6f71cd829f, 181, 28, 0,
    0xc0e6c5e2cc61beca, 170, 34, 0xfffffffc,
    0x30dbbf5e32f1ddb8, 146, 8, 2,
    0xa13ac0a46dce4d9a, 61, 11, 0xc1f16e03,
    0x83ba051b0e55e870, 207, 22, 32760,
    0x180480b51fb24ffc, 3, 10, 9,
    0xb49ff975c73f64ec, 140, 8, 8,
};
static const uint64_t inductions_92986050_palette[] = {0, 0x2efd6944, -2, 0xffffffff, 0, 4, 7, 2};
static const struct Array inductions_92986050_arrays[] = {{a40_u8, 40, U8, 'a'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch filled.
NOINLINE int32_t inductions_35231863(double *p, uint32_t n, uint8_t x) {
  for (int32_t i = n; i > 0; i -= 2)
    a64_double[i] = 0;
  return 0;
}
static const uint64_t inductions_35231863_inputs[] = {
    0x838a4276c5280000, 227, 2, 17, 1,
    0x8138e4d203c60000, 55, 2, 22, 5,
    0xa64dcc91ad100000, 155, 1, 2, 103,
    0xcf6c6814cfa00000, 68, 3, 17, 135,
    0xaec4cc70d9644000, 90, 3, 13, 13,
    0xc366dc3d87d80000, 31, 3, 15, 0,
    0x3656942e0ec80000, 11, 1, 12, 0,
    0x3f1f8b3f58e0000, 76, 0, 21, 2,
};
static const uint64_t inductions_35231863_palette[] = {4, 4, 3, 1, 9, 257, 0, 0xfffffffe};
static const struct Array inductions_35231863_arrays[] = {{a64_double, 64, DOUBLE, 'a'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch filled.
NOINLINE int32_t inductions_36236920(double *p, uint32_t n, uint8_t x) {
  for (int32_t i = n; i > 0; i--)
    a64_double[i] = -1;
  return 0;
}
static const uint64_t inductions_36236920_inputs[] = {
    0xc08ed942a9780000, 227, 2, 17, 1,
    0x8b5c5d268e040000, 55, 2, 22, 2,
    0x4e3412409a300000, 155, 1, 2, 103,
    0x2399d410b2d00000, 68, 3, 17, 135,
    0xd70dd8b380b98000, 90, 3, 13, 13,
    0x9fd64ab809280000, 31, 3, 15, 0,
    0x97f98da40d680000, 11, 1, 12, 0,
    0x6ad30f1c867d0000, 76, 0, 21, 254,
};
static const uint64_t inductions_36236920_palette[] = {257, -1, -2, 1, 9, 256, -1, 0xfffffffe};
static const struct Array inductions_36236920_arrays[] = {{a64_double, 64, DOUBLE, 'a'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch filled.
NOINLINE int32_t inductions_4640872(double *p, uint32_t n, uint8_t x) {
  for (int32_t i = n; i > 0; i--) {
    if (i != 3)
      a64_double[i] = 0;
  }
  return 0;
}
static const uint64_t inductions_4640872_inputs[] = {
    0x679c826cfaee8000, 121, 0, 9, 3,
    0xa3cfad7a34df0000, 55, 2, 22, 24,
    0xd504d133fd480000, 227, 2, 17, 1,
    0xa64dcc91ad100000, 155, 1, 2, 103,
    0xdc0e619481f00000, 68, 3, 17, 135,
    0xa8c61df483764000, 90, 3, 13, 13,
    0x5dad5c01e2694000, 31, 3, 15, 0,
    0x5289e6bb0b880000, 11, 1, 12, 0,
};
static const uint64_t inductions_4640872_palette[] = {127, 7, 0xffffffff, 3, 1, 0xeac95014, 0x38554141, 256};
static const struct Array inductions_4640872_arrays[] = {{a64_double, 64, DOUBLE, 'a'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch filled.
NOINLINE int32_t inductions_48153037(double *p, uint32_t n, uint8_t x) {
  for (int32_t i = n; i > 0; i--)
    a64_double[i] = 0;
  return 0;
}
static const uint64_t inductions_48153037_inputs[] = {
    0xd504d133fd480000, 227, 2, 17, 1,
    0x8e891a45aa940000, 55, 2, 22, 3,
    0xa64dcc91ad100000, 155, 1, 2, 103,
    0x380fcc0206a00000, 68, 3, 17, 135,
    0xed3fc94fd898000, 90, 3, 13, 13,
    0xdeff849067c80000, 31, 3, 15, 0,
    0x8638cc3c8a680000, 11, 1, 12, 0,
    0x410b5f7589ad0000, 76, 0, 21, 1,
};
static const uint64_t inductions_48153037_palette[] = {2, 2, 2, 1, 9, 257, 0, 0xfffffffe};
static const struct Array inductions_48153037_arrays[] = {{a64_double, 64, DOUBLE, 'a'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch filled.
NOINLINE int32_t inductions_60772436(double *p, uint32_t n, uint8_t x) {
  for (int32_t i = n; i > 0; i--) {
    if (b64_double[i] > 0)
      a64_double[i] = 0;
  }
  return 0;
}
static const uint64_t inductions_60772436_inputs[] = {
    0x730e4bede6da0000, 55, 2, 22, 3,
    0x114004a0ace80000, 227, 2, 17, 1,
    0x44ff1d85eff80000, 155, 1, 2, 103,
    0xd30ecf764b00000, 68, 3, 17, 135,
    0xba5e9daf36c8000, 90, 3, 13, 13,
    0x87c85111ba480000, 31, 3, 15, 0,
    0x6f660c7545a80000, 11, 1, 12, 0,
    0xa6efb1052b410000, 76, 0, 21, 1,
};
static const uint64_t inductions_60772436_palette[] = {2, 2, 2, 1, 9, 257, 0, 0xfffffffe};
static const struct Array inductions_60772436_arrays[] = {{a64_double, 64, DOUBLE, 'a'}, {b64_double, 64, DOUBLE, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch guard_with_offsets.
NOINLINE uint32_t inductions_24663213(int32_t x, int32_t y, int32_t z, uint32_t *p) {
  uint32_t turns = 0;
  int32_t t = x < y;
  if (t) {
    int32_t i = x + 0;
    do {
      p[turns] = 1;
      turns++;
      i++;
    } while (i < y + 1);
  }
  return turns;
}
static const uint64_t inductions_24663213_inputs[] = {
    0x4304baa41f629b, 184, 0x7ffffff6, 0x7ffffffd, 0x7ffffff9, 1,
    0xda4ffcbae39fb1fa, 8, 0x7ffffffd, 0x7ffffff6, 0x7ffffff9, 2,
    0xe5a5a21e549069c7, 20, 0x7fffffff, 0x7ffffffe, 0x7fffffff, 3,
    0xd0730cb90a164dd, 114, 0x7ffffff8, 0x7ffffff9, 0x7ffffffe, 1,
    0x7c1d8108f2acc5b9, 20, 0x7ffffff6, 0x7ffffffa, 0x7ffffffc, 1,
    0x67dc69d21e6d07c, 165, 0x7ffffff9, 0x7ffffff8, 0x7ffffffa, 0,
    0x18dc8871afbe4544, 177, 0x7ffffffd, 0x7ffffffc, 0x7ffffff7, 3,
    0x1680770c66039656, 22, 0x7ffffffc, 0x7ffffff6, 0x7ffffffe, 3,
};
static const uint64_t inductions_24663213_palette[] = {1, 1, 1, 2, 0, 4, 1, 10};
static const struct Array inductions_24663213_arrays[] = {{o40_u32, 40, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch guard_with_offsets.
NOINLINE uint32_t inductions_39141271(int32_t x, int32_t y, int32_t z, uint32_t *p) {
  uint32_t turns = 0;
  int32_t t = z < y;
  if (t) {
    int32_t i = x + 0;
    do {
      p[turns] = 1;
      turns++;
      i++;
    } while (i < y + 1);
  }
  return turns;
}
static const uint64_t inductions_39141271_inputs[] = {
    0x4304baa41f629b, 184, 0x7ffffff6, 0x7ffffffd, 0x7ffffff9, 1,
    0x67dc69d21e6d07c, 165, 0x7ffffff9, 0x7ffffff8, 0x7ffffffa, 0,
    0x586cc1e2435e2736, 177, 0x7ffffffd, 0x7ffffffc, 0x7ffffff7, 3,
    0xe5a5a21e549069c7, 20, 0x7fffffff, 0x7ffffffe, 0x7fffffff, 3,
    0x1a0b54c35734a16c, 114, 0x7ffffff8, 0x7ffffff9, 0x7ffffffe, 1,
    0xda4ffcbae39fb1fa, 8, 0x7ffffffd, 0x7ffffff6, 0x7ffffff9, 2,
    0x1680770c66039656, 22, 0x7ffffffc, 0x7ffffff6, 0x7ffffffe, 3,
    0xe5a5a21e549069c7, 20, 0x7ffffff6, 0x7ffffffa, 0x7ffffffc, 1,
};
static const uint64_t inductions_39141271_palette[] = {1, 1, 1, 2, 0, 4, 1, 10};
static const struct Array inductions_39141271_arrays[] = {{o40_u32, 40, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch guard_with_offsets.
NOINLINE uint32_t inductions_64680081(int32_t x, int32_t y, int32_t z, uint32_t *p) {
  uint32_t turns = 0;
  int32_t t = x < z;
  if (t) {
    int32_t i = x + 0;
    do {
      p[turns] = 1;
      turns++;
      i++;
    } while (i < y + 1);
  }
  return turns;
}
static const uint64_t inductions_64680081_inputs[] = {
    0x4304baa41f629b, 184, 0x7ffffff6, 0x7ffffffd, 0x7ffffff9, 1,
    0x6c02036c0b5f6a06, 165, 0x7ffffff9, 0x7ffffff8, 0x7ffffffa, 0,
    0xe5a5a21e549069c7, 20, 0x7fffffff, 0x7ffffffe, 0x7fffffff, 3,
    0xda4ffcbae39fb1fa, 8, 0x7ffffffd, 0x7ffffff6, 0x7ffffff9, 2,
    0xdccc4d1b3b04274d, 22, 0x7ffffffc, 0x7ffffff6, 0x7ffffffe, 3,
    0xd0730cb90a164dd, 114, 0x7ffffff8, 0x7ffffff9, 0x7ffffffe, 1,
    0x18dc8871afbe4544, 177, 0x7ffffffd, 0x7ffffffc, 0x7ffffff7, 3,
    0x7c1d8108f2acc5b9, 20, 0x7ffffff6, 0x7ffffffa, 0x7ffffffc, 1,
};
static const uint64_t inductions_64680081_palette[] = {1, 1, 1, 2, 0, 4, 1, 10};
static const struct Array inductions_64680081_arrays[] = {{o40_u32, 40, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch guard_with_offsets.
NOINLINE uint32_t inductions_7750520(int32_t x, int32_t y, int32_t z, uint32_t *p) {
  uint32_t turns = 0;
  uint8_t t = (uint8_t)x;
  int32_t t2 = t < y;
  if (t2) {
    int32_t i = x + 0;
    do {
      p[turns] = 1;
      turns++;
      i++;
    } while (i < y + 1);
  }
  return turns;
}
static const uint64_t inductions_7750520_inputs[] = {
    0xd234eac793cee1aa, 195, 0x7ffffff7, 0x7ffffffc, 0x7ffffff7, 2,
    0x5591ca3ce98fca5, 210, 0x7ffffffe, 0x7ffffff7, 0x7fffffff, 2,
    0x6de2bdda9b0745ae, 185, 0x7ffffffb, 0x7ffffffa, 0x7ffffff8, 0,
    0x512602dd61a47639, 229, 0x7ffffffa, 0x7ffffffd, 0x7ffffffa, 2,
    0x8afbe67da1d2641f, 184, 0x7ffffffc, 0x7ffffffd, 0x7ffffff9, 1,
    0x69547c95d7093fbe, 213, 0x7ffffffd, 0x7ffffff8, 0x7fffffff, 1,
    0x37dc16428f4ed809, 154, 0x7ffffffc, 0x7ffffff6, 0x7ffffffe, 2,
    0x57cd304d629f3516, 137, 0x7ffffff6, 0x7ffffffd, 0x7ffffff6, 3,
};
static const uint64_t inductions_7750520_palette[] = {2, 2, 2, 1, 0, 0, -2, 1};
static const struct Array inductions_7750520_arrays[] = {{o40_u32, 40, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch guard_with_offsets.
NOINLINE uint32_t inductions_91910559(int32_t x, int32_t y, int32_t z, uint32_t *p) {
  uint32_t turns = 0;
  int32_t t = x <= y;
  if (t) {
    int32_t i = x + 0;
    do {
      p[turns] = 1;
      turns++;
      i++;
    } while (i < y + 1);
  }
  return turns;
}
static const uint64_t inductions_91910559_inputs[] = {
    0x4304baa41f629b, 184, 0x7ffffff6, 0x7ffffffd, 0x7ffffff9, 1,
    0xda4ffcbae39fb1fa, 8, 0x7ffffffd, 0x7ffffff6, 0x7ffffff9, 2,
    0xe5a5a21e549069c7, 20, 0x7fffffff, 0x7ffffffe, 0x7fffffff, 3,
    0xd0730cb90a164dd, 114, 0x7ffffff8, 0x7ffffff9, 0x7ffffffe, 1,
    0x7c1d8108f2acc5b9, 20, 0x7ffffff6, 0x7ffffffa, 0x7ffffffc, 1,
    0x67dc69d21e6d07c, 165, 0x7ffffff9, 0x7ffffff8, 0x7ffffffa, 0,
    0x18dc8871afbe4544, 177, 0x7ffffffd, 0x7ffffffc, 0x7ffffff7, 3,
    0x1680770c66039656, 22, 0x7ffffffc, 0x7ffffff6, 0x7ffffffe, 3,
};
static const uint64_t inductions_91910559_palette[] = {1, 1, 1, 2, 0, 4, 1, 10};
static const struct Array inductions_91910559_arrays[] = {{o40_u32, 40, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch hoisted_choice.
NOINLINE int32_t inductions_17621991(int32_t x, int32_t y, int32_t n) {
  for (int32_t i = 0; i < n; i++) {
    int32_t v;
    if (a40_i32[i] < y) {
      v = x / 3;
    } else {
      v = y ^ 5;
    }
    o40_i32[i] = v;
  }
  return 0;
}
static const uint64_t inductions_17621991_inputs[] = {
    0x9b5e150ffcc2ec27, 69, 0, 0, 19,
    0xbbc470525482ff3c, 105, 1, -3, 12,
    0xeddf543389f364a3, 115, 0x7ffffffe, 3, 20,
    0x2e71b3a519583444, 137, 0xffffffff9baafc2b, 5, 1,
    0xa07a0629e88b8e81, 70, 0, 0x3439e410, 16,
    0x9e4f90984cb121ee, 210, 3, 0, 0,
    0x6832e8119f98845d, 69, 0xffffffff80000001, 1, 10,
    0x2999f44bd081c0ba, 53, -1, 3, 1,
};
static const uint64_t inductions_17621991_palette[] = {5, 0x7fffffff, 3, 0, 1, 0xffffffff80000000, 0x7fffffff, 0xb3747d03};
static const struct Array inductions_17621991_arrays[] = {{a40_i32, 40, I32, 'a'}, {o40_i32, 40, I32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch hoisted_choice.
NOINLINE int32_t inductions_6055584(int32_t x, int32_t y, int32_t n) {
  for (int32_t i = 0; i < n; i++) {
    int32_t v;
    if (x < y) {
      v = x / 3;
    } else {
      v = a40_i32[2];
    }
    o40_i32[i] = v;
  }
  return 0;
}
static const uint64_t inductions_6055584_inputs[] = {
    0xcd10cc7939363036, 105, 1, -2, 12,
    0x2999f44bd081c0ba, 53, -1, 2, 1,
    0xee9ee0ad9d13ff44, 69, 0, 0, 19,
    0xe588f433cf7255c, 202, 4, 0, 8,
    0x2e71b3a519583444, 137, 0xffffffff9baafc2b, 2, 1,
    0x3389f99fc6f60de6, 115, 0x7ffffffe, 3, 20,
    0x71ea654301c4fdc0, 140, 0x7fffffff, 2, 14,
    0x9e4f90984cb121ee, 210, 2, 0, 0,
};
static const uint64_t inductions_6055584_palette[] = {5, 0x7fffffff, 3, 0, 0, 0xffffffff80000000, 0x7fffffff, 0xb3747d03};
static const struct Array inductions_6055584_arrays[] = {{a40_i32, 40, I32, 'a'}, {o40_i32, 40, I32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch hoisted_choice.
NOINLINE int32_t inductions_65146717(uint32_t x, uint32_t y, int32_t n) {
  for (int32_t i = 0; i < n; i++) {
    uint32_t v;
    if (x <= y) {
      v = 7;
    } else {
      v = y ^ 5;
    }
    o40_u32[i] = v;
  }
  return 0;
}
static const uint64_t inductions_65146717_inputs[] = {
    0x296e946018ef51cb, 81, 0x36d788c8, 0x36d788c7, 15,
    0xfc00eadb78824756, 152, 1, 1, 16,
    0xac3dfb4a29dfea41, 185, 0xfffffffe, 0xfffffffd, 11,
    0x586fc55dfb81e61a, 68, 0xffffffff, 0xfffffffe, 18,
    0x4846ea0d3ae6e231, 25, 0xc049b223, 8, 6,
    0x6983c3dcbce8d825, 106, 0x80000000, 5, 17,
    0x114774a5392cc08d, 143, 0, 5, 20,
    0xc4a5bf4bbaa5d614, 118, 0x7fffffe, 0xffffffff, 10,
};
static const uint64_t inductions_65146717_palette[] = {-1, 0, 6, 0xb356f50a, 0x7fffffff, 0x80000000, 0xffffffff80000001, 0};
static const struct Array inductions_65146717_arrays[] = {{o40_u32, 40, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch hoisted_choice.
NOINLINE int32_t inductions_8584384(uint32_t x, uint32_t y, int32_t n) {
  for (int32_t i = 0; i < n; i++) {
    uint32_t v;
    if (o40_u32[0] <= y) {
      v = 7;
    } else {
      v = y ^ 5;
    }
    o40_u32[i] = v;
  }
  return 0;
}
static const uint64_t inductions_8584384_inputs[] = {
    0xa4ddb93309c30b53, 152, 1, 1, 16,
    0xc0235ca5bed7c573, 81, 0x36d788c8, 0x36d788c7, 15,
    0x44d2d08163e1b92a, 143, 0, 5, 20,
    0x4846ea0d3ae6e231, 25, 0xc049b223, 8, 6,
    0x91a0613f3a805586, 185, 0xfffffffe, 0xfffffffd, 11,
    0x979ab517f30b9aa2, 68, 0xffffffff, 0xfffffffe, 18,
    0xc4a5bf4bbaa5d614, 118, 0x7fffffe, 0xffffffff, 10,
    0x9962ca079ea188a6, 166, 4, 0, 3,
};
static const uint64_t inductions_8584384_palette[] = {-1, 0, 6, 0xb356f50a, 0x7fffffff, 0x80000000, 0xffffffff80000001, 0};
static const struct Array inductions_8584384_arrays[] = {{o40_u32, 40, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch hoisted_choice.
NOINLINE int32_t inductions_8791553(int8_t x, int8_t y, int32_t n) {
  for (int32_t i = 0; i < n; i++) {
    int8_t v;
    if (x <= y) {
      v = x / 3;
    } else {
      v = i;
    }
    o40_i8[i] = v;
  }
  return 0;
}
static const uint64_t inductions_8791553_inputs[] = {
    0xd3d5d0da22e16250, 68, -1, -128, 10,
    0x593b85d4b68430d7, 57, 3, 126, 19,
    0x2d66aade9261d4d1, 57, -127, 101, 6,
    0xe3ec10ff1f54a143, 227, 1, 1, 6,
    0xf8748ece52bacfb1, 119, 127, 127, 16,
    0x784de4180ed1f269, 174, -2, -42, 3,
    0x88804698b7156678, 111, 0, 0, 9,
    0xd189da49396ecd63, 186, 1, 126, 13,
};
static const uint64_t inductions_8791553_palette[] = {1, 114, -1, -1, 2, 0, 1, 31};
static const struct Array inductions_8791553_arrays[] = {{o40_i8, 40, I8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch inner_guard_hoisted.
NOINLINE uint32_t inductions_27198055(int32_t n, int32_t m, uint32_t *p) {
  uint32_t sum = 0;
  int32_t i;
  for (i = 0; i < n; i++) {
    for (int32_t j = 0; j < m; j++)
      p[j + i] += j + 1;
  }
  return sum;
}
static const uint64_t inductions_27198055_inputs[] = {
    0xf76dde8328646bbb, 237, 1, 4, 1,
    0xa3f8669446739526, 193, 3, 1, 2,
    0x17ec9c4132bbc987, 71, 1, 3, 0,
    0xb1eebaf83f642df9, 92, 2, 0, 0,
    0x40a1a32ac13d9586, 7, 0, 1, 2,
    0xfd4f4a731430a0c3, 96, 1, 4, 1,
    0x76dff8940f3bb163, 71, 1, 4, 0,
    0xbed2f249b06b0590, 39, 0, 0, 2,
};
static const uint64_t inductions_27198055_palette[] = {0, 7, 1, 0, 0x23ef40b8, 0xfffffffe, -7, 0xfffffffe};
static const struct Array inductions_27198055_arrays[] = {{a40_u32, 40, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch inner_guard_hoisted.
NOINLINE uint32_t inductions_29829(int32_t n, int32_t m, uint32_t *p) {
  uint32_t sum = 0;
  int32_t i;
  for (i = 0; i < n; i++) {
    for (int32_t j = 0; j < m; j++)
      p[j + i] += j + 1;
    a40_u32[i + 9] = 2;
  }
  return sum;
}
static const uint64_t inductions_29829_inputs[] = {
    0x6df4bb29f6849b69, 73, 4, 3, 2,
    0xd75519a6115534cd, 166, 4, 1, 0,
    0x7d1d396efd615691, 23, 1, 0, 1,
    0xad5bc1c87c3e9d8e, 28, 0, 0, 1,
    0xb6d388da8bb160a4, 172, 1, 3, 0,
    0x1cd3c6edd922f98c, 132, 3, 3, 3,
    0x8f4d4f3ef1df30a8, 156, 2, 0, 1,
    0x3744db22a27e2095, 169, 0, 4, 0,
};
static const uint64_t inductions_29829_palette[] = {4, 0x7fffffff, 0xffffffff80000001, 0, -2, 0x7fffffff, -1, 9};
static const struct Array inductions_29829_arrays[] = {{a40_u32, 40, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch inner_guard_hoisted.
NOINLINE uint32_t inductions_41168093(int32_t n, int32_t m, uint32_t *p) {
  uint32_t sum = 0;
  int32_t i;
  for (i = 0; i < n; i++) {
    g_u32 += 3;
    for (int32_t j = 0; j < m; j++)
      p[j + i] += j + 1;
  }
  return sum;
}
static const uint64_t inductions_41168093_inputs[] = {
    0x24cae342ebab832c, 237, 1, 4, 1,
    0x6be9da083bfb921f, 193, 3, 1, 2,
    0x6b29f6cbb73f29af, 92, 2, 0, 0,
    0x43a8b12d0e3600c4, 71, 1, 3, 0,
    0x6c1f3957ddc9f3e4, 96, 1, 4, 1,
    0xc282e7eee678e9de, 7, 0, 1, 2,
    0xc320df35c1b31468, 71, 1, 4, 0,
    0x1b8b56ec5cf5ac70, 39, 0, 0, 2,
};
static const uint64_t inductions_41168093_palette[] = {3, 4, 6, 0, 3, 0xfffffffe, -3, 0xfffffffe};
static const struct Array inductions_41168093_arrays[] = {{a40_u32, 40, U32, 'a'}, {&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch inner_guard_hoisted.
NOINLINE uint32_t inductions_61767875(int32_t n, int32_t m, uint32_t *p) {
  uint32_t sum = 0;
  int32_t i;
  for (i = 0; i < n; i++) {
    for (int32_t j = 0; j < m - i; j++)
      p[j + i] += j + 1;
  }
  return sum;
}
static const uint64_t inductions_61767875_inputs[] = {
    0xf76dde8328646bbb, 237, 1, 4, 1,
    0xd36065ac852f888, 193, 3, 1, 2,
    0x17ec9c4132bbc987, 71, 1, 3, 0,
    0xb1eebaf83f642df9, 92, 2, 0, 0,
    0x40a1a32ac13d9586, 7, 0, 1, 2,
    0xfd4f4a731430a0c3, 96, 1, 4, 1,
    0x76dff8940f3bb163, 71, 1, 4, 0,
    0xbed2f249b06b0590, 39, 0, 0, 2,
};
static const uint64_t inductions_61767875_palette[] = {0, 7, 1, 0, 0x23ef40b8, 0xfffffffe, -7, 0xfffffffe};
static const struct Array inductions_61767875_arrays[] = {{a40_u32, 40, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch inner_guard_hoisted.
NOINLINE uint32_t inductions_69871172(int32_t n, int32_t m, uint32_t *p) {
  uint32_t sum = 0;
  int32_t i;
  for (i = 0; i < n; i++) {
    if (i & 1) {
      for (int32_t j = 0; j < m; j++)
        p[j + i] += j + 1;
    }
  }
  return sum;
}
static const uint64_t inductions_69871172_inputs[] = {
    0xba4186d3eb0d1c98, 193, 3, 1, 2,
    0xb1eebaf83f642df9, 92, 2, 0, 0,
    0x40a1a32ac13d9586, 7, 0, 1, 2,
    0xb57371aea131f8cb, 71, 1, 3, 0,
    0xf28c3fa6d048e425, 237, 1, 4, 1,
    0xb57371aea131f8cb, 71, 1, 4, 0,
    0xf86dab96bc15192d, 96, 1, 4, 1,
    0xbed2f249b06b0590, 39, 0, 0, 2,
};
static const uint64_t inductions_69871172_palette[] = {0, 7, 1, 0, 0x23ef40b8, 0xfffffffe, -7, 0xfffffffe};
static const struct Array inductions_69871172_arrays[] = {{a40_u32, 40, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch inner_guard_hoisted.
NOINLINE uint32_t inductions_90360875(int32_t n, int32_t m, uint32_t *p) {
  uint32_t sum = 0;
  int32_t i;
  for (i = 0; i < n; i++) {
    for (int32_t j = 0; j < m; j++)
      p[j + i] += j + 1;
  }
  return sum + i;
}
static const uint64_t inductions_90360875_inputs[] = {
    0xf76dde8328646bda, 237, 1, 4, 1,
    0xa3f8669446739583, 193, 3, 1, 2,
    0x40a1a32ac13d9586, 7, 0, 1, 2,
    0xb1eebaf83f642e37, 92, 2, 0, 0,
    0x17ec9c4132bbc9a6, 71, 1, 3, 0,
    0xfd4f4a731430a0e2, 96, 1, 4, 1,
    0x76dff8940f3bb182, 71, 1, 4, 0,
    0xbed2f249b06b0590, 39, 0, 0, 2,
};
static const uint64_t inductions_90360875_palette[] = {0, 7, 1, 0, 0x23ef40b8, 0xfffffffe, -7, 0xfffffffe};
static const struct Array inductions_90360875_arrays[] = {{a40_u32, 40, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch interchanged.
NOINLINE int32_t inductions_1893198(int32_t n, int32_t k) {
  for (int32_t j = 1; j < n; j++) {
    for (int32_t i = 1; i < k; i++)
      m20x20_u8[i][j] = m20x20_u8[i - 1][j + 1] * 3u + s20x20_u8[i][j];
  }
  return 0;
}
static const uint64_t inductions_1893198_inputs[] = {
    0xf687004541b42af0, 101, 5, 6,
    0x8260d97812438049, 13, 4, 2,
    0x25ab019fe4e91aac, 213, 6, 1,
    0x9a81735c42864beb, 79, 1, 5,
    0xa0ed81439ab408d1, 215, 4, 2,
    0xb67606937c44f452, 152, 4, 2,
    0x9c2127faa54c43d2, 130, 3, 2,
    0xf0f6496a21581702, 37, 5, 1,
};
static const uint64_t inductions_1893198_palette[] = {0xffffffff80000000, -1, 1, 3, 0x521051e3, 3, 0x7fffffff, 2};
static const struct Array inductions_1893198_arrays[] = {{m20x20_u8, 400, U8, 'm'}, {s20x20_u8, 400, U8, 's'}, {0}};
#endif

#if defined ALL
// From the sketch interchanged.
NOINLINE int32_t inductions_22096135(int32_t n, int32_t k) {
  for (int32_t j = 1; j < n; j++) {
    for (int32_t i = 1; i < j; i++)
      m20x20_u8[i][j] = s20x20_u8[i][j] * 3u + i;
  }
  return 0;
}
static const uint64_t inductions_22096135_inputs[] = {
    0xf82d3b54401d71de, 145, 5, 2,
    0x2bdc20e90f764f3a, 151, 6, 6,
    0x88cb050d67cf188, 137, 5, 3,
    0x956798754ad602b1, 146, 2, 1,
    0x9a92626646b1099d, 80, 6, 4,
    0xe3b299d19fcdd9d3, 203, 4, 4,
    0x84488ff592dfd0b2, 20, 1, 5,
    0xe0c002ab914cbaab, 64, 3, 2,
};
static const uint64_t inductions_22096135_palette[] = {0, 9, 32, 1, -2, 1, 0x7fffffff, 1};
static const struct Array inductions_22096135_arrays[] = {{m20x20_u8, 400, U8, 'm'}, {s20x20_u8, 400, U8, 's'}, {0}};
#endif

#if defined ALL
// From the sketch interchanged.
NOINLINE int32_t inductions_2895124(int32_t n, int32_t k) {
  for (int32_t j = 1; j < n; j++) {
    for (int32_t i = 1; i < k; i++)
      m20x20_u8[i][j] = s20x20_u8[i][j] * 3u + i;
  }
  return 0;
}
static const uint64_t inductions_2895124_inputs[] = {
    0x27403533d077727, 151, 6, 6,
    0x101561536cf1eea1, 137, 5, 3,
    0x956798754ad602b1, 146, 2, 1,
    0x65be02dd8d1c89fd, 203, 4, 4,
    0x784786d03eb744f0, 64, 3, 2,
    0x6eb48b9f3a90c0bb, 96, 3, 6,
    0x84488ff592dfd0b2, 20, 1, 5,
    0x6ee30d55b995a9e1, 80, 6, 4,
};
static const uint64_t inductions_2895124_palette[] = {0, 9, 32, 1, -2, 1, 0x7fffffff, 1};
static const struct Array inductions_2895124_arrays[] = {{m20x20_u8, 400, U8, 'm'}, {s20x20_u8, 400, U8, 's'}, {0}};
#endif

#if defined ALL
// From the sketch interchanged.
NOINLINE int32_t inductions_32694673(int32_t n, int32_t k) {
  for (int32_t j = 1; j < n; j++) {
    for (int32_t i = 1; i < k; i++)
      m20x20_u8[i][j] = m20x20_u8[i - 1][j] * 3u + s20x20_u8[i][j];
  }
  return 0;
}
static const uint64_t inductions_32694673_inputs[] = {
    0x4589c168e3d5e240, 101, 5, 6,
    0x248ab36dc6444ed7, 13, 4, 2,
    0x25ab019fe4e91aac, 213, 6, 1,
    0x9a81735c42864beb, 79, 1, 5,
    0x8e27419dc5c3aae7, 215, 4, 2,
    0xb67606937c44f452, 152, 4, 2,
    0x27bc19837ad2950, 130, 3, 2,
    0xf0f6496a21581702, 37, 5, 1,
};
static const uint64_t inductions_32694673_palette[] = {0xffffffff80000000, -1, 1, 3, 0x521051e3, 3, 0x7fffffff, 2};
static const struct Array inductions_32694673_arrays[] = {{m20x20_u8, 400, U8, 'm'}, {s20x20_u8, 400, U8, 's'}, {0}};
#endif

#if defined ALL
// From the sketch interchanged.
NOINLINE int32_t inductions_33699742(int32_t n, int32_t k) {
  for (int32_t j = 1; j < n; j++) {
    for (int32_t i = 1; i < k; i++)
      m20x20_u8[i][j] = s20x20_u8[i][j] * 3u + s20x20_u8[i][j];
  }
  return 0;
}
static const uint64_t inductions_33699742_inputs[] = {
    0x21ea71a111a33b43, 101, 5, 6,
    0x3bafc5ad210e377c, 13, 4, 2,
    0x25ab019fe4e91aac, 213, 6, 1,
    0x9a81735c42864beb, 79, 1, 5,
    0xdc2e0f4417d01445, 215, 4, 2,
    0xb67606937c44f452, 152, 4, 2,
    0xf3791fb368b8d213, 130, 3, 2,
    0xf0f6496a21581702, 37, 5, 1,
};
static const uint64_t inductions_33699742_palette[] = {0xffffffff80000000, -1, 1, 3, 0x521051e3, 3, 0x7fffffff, 2};
static const struct Array inductions_33699742_arrays[] = {{m20x20_u8, 400, U8, 'm'}, {s20x20_u8, 400, U8, 's'}, {0}};
#endif

#if defined ALL
// From the sketch interchanged.
NOINLINE int32_t inductions_50757924(int32_t n, int32_t k) {
  for (int32_t j = 1; j < n; j++) {
    for (int32_t i = j; i < k; i++)
      m20x20_u8[i][j] = s20x20_u8[i][j] * 3u + s20x20_u8[i][j];
  }
  return 0;
}
static const uint64_t inductions_50757924_inputs[] = {
    0xcf2cf51777cce025, 101, 5, 6,
    0xb1e6abdcfd562268, 152, 4, 2,
    0x25ab019fe4e91aac, 213, 6, 1,
    0x9a81735c42864beb, 79, 1, 5,
    0x60dd79809962529b, 215, 4, 2,
    0xd1702371bdd93038, 130, 3, 2,
    0xf0f6496a21581702, 37, 5, 1,
    0xed16ac35076518ce, 185, 6, 2,
};
static const uint64_t inductions_50757924_palette[] = {0xffffffff80000000, -1, 1, 3, 0x521051e3, 3, 0x7fffffff, 2};
static const struct Array inductions_50757924_arrays[] = {{m20x20_u8, 400, U8, 'm'}, {s20x20_u8, 400, U8, 's'}, {0}};
#endif

#if defined ALL
// From the sketch jammed.
NOINLINE int32_t inductions_36322928(int32_t n, int32_t k) {
  for (int32_t i = 1; i < n; i++) {
    for (int32_t j = 1; j < k; j++)
      m20x20_u32[i][j] = m20x20_u32[i - 1][j] * 3 + v24_u32[j];
  }
  return 0;
}
static const uint64_t inductions_36322928_inputs[] = {
    0xac833e6c3346b09f, 147, 5, 6,
    0xabf0c5649ea91365, 161, 4, 5,
    0x5a0fccab6fa328d4, 72, 7, 6,
    0x2fd5e044234745b5, 101, 1, 5,
    0x57bda219f2b853f, 4, 6, 2,
    0x8e0e52f5d3281da, 58, 2, 6,
    0x92763a565115d6fc, 68, 5, 6,
    0xe5b0b92624b4d7a7, 33, 1, 7,
};
static const uint64_t inductions_36322928_palette[] = {0x7ffffffe, 0x80000000, 0xb2ca9554, 5, 2, 0x9ffd07b8, 0xffffffff80000000, -5};
static const struct Array inductions_36322928_arrays[] = {{m20x20_u32, 400, U32, 'm'}, {v24_u32, 24, U32, 'v'}, {0}};
#endif

#if defined ALL
// From the sketch jammed.
NOINLINE int32_t inductions_5737988(int32_t n, int32_t k) {
  for (int32_t i = 1; i < n; i++) {
    for (int32_t j = 1; j < k; j++)
      m20x20_u32[i][j] = m20x20_u32[i - 1][j] * 3 + m20x20_u32[i - 1][j + 1];
  }
  return 0;
}
static const uint64_t inductions_5737988_inputs[] = {
    0xf96c3d97151a5d3a, 147, 5, 6,
    0x79a9efd3eaf7d65f, 72, 7, 6,
    0x24e96e1f9640fa64, 161, 4, 5,
    0x20ecdc22f9051ca5, 101, 1, 5,
    0xecec089fceb9dce3, 4, 6, 2,
    0xd6e5f31044836f52, 58, 2, 6,
    0x28e83fb62213b27, 68, 5, 6,
    0x8f9c1b1a4c6539a0, 33, 1, 7,
};
static const uint64_t inductions_5737988_palette[] = {0x7ffffffe, 0x80000000, 0xb2ca9554, 5, 2, 0x9ffd07b8, 0xffffffff80000000, -5};
static const struct Array inductions_5737988_arrays[] = {{m20x20_u32, 400, U32, 'm'}, {0}};
#endif

#if defined ALL
// From the sketch jammed_triangle.
NOINLINE int32_t inductions_3051695(int32_t n, int32_t k) {
  for (int32_t i = 0; i < n; i++) {
    int32_t j = 0;
    do {
      v24_u32[j] = v24_u32[j] * 3 + m20x20_u32[i][j];
      j++;
    } while (j != i + 1);
  }
  return 0;
}
static const uint64_t inductions_3051695_inputs[] = {
    0xb22a93bfea8c4667, 219, 7, 6,
    0x7adde8a9a0463754, 5, 4, -2,
    0xd2cf75f1296f7375, 115, 5, 3,
    0x9bd901e70973527d, 90, 2, 3,
    0x342b8384d397202f, 233, 8, 6,
    0x3dc0d46f0e9d2bbe, 108, 3, 3,
    0x2e9f51936e4252ed, 82, 4, -2,
    0x4993a360d7ff028b, 91, 4, 2,
};
static const uint64_t inductions_3051695_palette[] = {7, 11, 6, 0x80000000, 5, 3, -11, 2};
static const struct Array inductions_3051695_arrays[] = {{m20x20_u32, 400, U32, 'm'}, {v24_u32, 24, U32, 'v'}, {0}};
#endif

#if defined ALL
// From the sketch jammed_triangle.
NOINLINE int32_t inductions_81738432(int32_t n, int32_t k) {
  for (int32_t i = 0; i < n; i++) {
    int32_t j = 0;
    do {
      v24_u32[j] = v24_u32[j] * 3 + m20x20_u32[i][j];
      j++;
    } while (j != 19);
  }
  return 0;
}
static const uint64_t inductions_81738432_inputs[] = {
    0xba49ea56f2148069, 219, 7, 6,
    0x22cd295405cdc69, 115, 5, 3,
    0x3aded5eff004bdc8, 90, 2, 3,
    0xe27610b39463628b, 108, 3, 3,
    0xbb29593c11a81aaf, 82, 4, -2,
    0xf2654253225971df, 5, 4, -2,
    0x8e209eefaab7c5c2, 91, 4, 2,
    0xd39a65b811aefa13, 233, 8, 6,
};
static const uint64_t inductions_81738432_palette[] = {7, 0, 6, 0x80000000, 5, 19, -1, 0x80000};
static const struct Array inductions_81738432_arrays[] = {{m20x20_u32, 400, U32, 'm'}, {v24_u32, 24, U32, 'v'}, {0}};
#endif

#if defined ALL
// From the sketch jammed_with_uneven_rows.
NOINLINE uint32_t inductions_2574345(uint32_t n, uint32_t k) {
  uint32_t last = 0;
  for (uint32_t i = 0; i < n; i++) {
    uint32_t c = i;
    uint32_t j = 0;
    do {
      v24_u32[j] = v24_u32[j] * 3 + m20x20_u32[i][j] + c;
      c++;
      j++;
    } while (j != k);
  }
  return last;
}
static const uint64_t inductions_2574345_inputs[] = {
    0xd45ea2142aa50b96, 79, 6, 6,
    0xef8a9ff4ee580c8d, 129, 6, 2,
    0xfe5cba1a2c11f258, 65, 7, 3,
    0xaed94654687ec4a6, 212, 1, 7,
    0x5e60ac12255bbe3d, 48, 2, 4,
    0xd617e9721983beed, 236, 6, 6,
    0xf191025bb723c3f3, 95, 6, 7,
    0x1fad4dcbf9c281e1, 188, 7, 7,
};
static const uint64_t inductions_2574345_palette[] = {32769, 1, 0xfffffffe, 3, 0x80000000, 0, 5, 2};
static const struct Array inductions_2574345_arrays[] = {{m20x20_u32, 400, U32, 'm'}, {v24_u32, 24, U32, 'v'}, {0}};
#endif

#if defined ALL
// From the sketch jammed_with_uneven_rows.
NOINLINE uint32_t inductions_51797766(uint32_t n, uint32_t k) {
  uint32_t last = 0;
  for (uint32_t i = 0; i < n; i++) {
    uint32_t c = 0;
    uint32_t j = 0;
    do {
      v24_u32[j] = v24_u32[j] * 3 + m20x20_u32[i][j] + c;
      c++;
      j++;
    } while (j != k);
    last = c;
  }
  return last;
}
static const uint64_t inductions_51797766_inputs[] = {
    0xcbc5da5df8b29356, 79, 6, 6,
    0x3a4f2fbcab473c62, 65, 7, 3,
    0x9f8c102d1953ccf, 129, 6, 2,
    0xaed94654687edeed, 212, 1, 7,
    0x934da25f261d63a3, 95, 6, 7,
    0xa5bf9f75f36b11a3, 48, 2, 4,
    0xcd7f21bbe79146ad, 236, 6, 6,
    0x7cb8e040393df915, 188, 7, 7,
};
static const uint64_t inductions_51797766_palette[] = {32769, 1, 0xfffffffe, 3, 0x80000000, 0, 5, 2};
static const struct Array inductions_51797766_arrays[] = {{m20x20_u32, 400, U32, 'm'}, {v24_u32, 24, U32, 'v'}, {0}};
#endif

#if defined ALL
// From the sketch jammed_with_uneven_rows.
NOINLINE uint32_t inductions_51884327(uint32_t n, uint32_t k) {
  uint32_t last = 0;
  for (uint32_t i = 0; i < n; i++) {
    uint32_t c = 0;
    uint32_t j = 0;
    do {
      v24_u32[j] = v24_u32[j] * 3 + m20x20_u32[i][j] + c;
      c += i;
      j++;
    } while (j != k);
  }
  return last;
}
static const uint64_t inductions_51884327_inputs[] = {
    0xa4a3ab863bcf0ce1, 79, 6, 6,
    0xd9a2d8dbe10876fe, 129, 6, 2,
    0x5448b9e9d9b0ca01, 65, 7, 3,
    0xeb96fed43a0a0e3d, 212, 1, 7,
    0xa65cf2e42aadc038, 236, 6, 6,
    0x7867f6bd93c5777b, 95, 6, 7,
    0x8b5d309a3f200bb1, 48, 2, 4,
    0xfc5342dc6a7df938, 188, 7, 7,
};
static const uint64_t inductions_51884327_palette[] = {32769, 1, 0xfffffffe, 3, 0x80000000, 0, 5, 2};
static const struct Array inductions_51884327_arrays[] = {{m20x20_u32, 400, U32, 'm'}, {v24_u32, 24, U32, 'v'}, {0}};
#endif

#if defined ALL
// From the sketch jammed_with_uneven_rows.
NOINLINE uint32_t inductions_70949663(uint32_t n, uint32_t k) {
  uint32_t last = 0;
  for (uint32_t i = 0; i < n; i++) {
    uint32_t c = 0;
    uint32_t j = 0;
    do {
      v24_u32[j] = v24_u32[j] * 3 + m20x20_u32[i][j] + c;
      c++;
      j++;
    } while (j != 19);
  }
  return last;
}
static const uint64_t inductions_70949663_inputs[] = {
    0xb1c13efe6345cf07, 41, 7, 1,
    0x4c52698749439ffe, 13, 3, 6,
    0x32d0e60b169674bf, 40, 4, 6,
    0x92c30763d3833933, 118, 4, 5,
    0xd1afc0f37dcd6892, 236, 5, 1,
    0x7ee42cb32f7ce990, 130, 6, 5,
    0x643e490df1d79818, 124, 3, 2,
    0x441f3f8ad9884f7a, 70, 5, 5,
};
static const uint64_t inductions_70949663_palette[] = {2, 32768, -1, 18, 19, 0, 18, 5};
static const struct Array inductions_70949663_arrays[] = {{m20x20_u32, 400, U32, 'm'}, {v24_u32, 24, U32, 'v'}, {0}};
#endif

#if defined ALL
// From the sketch jammed_with_uneven_rows.
NOINLINE uint32_t inductions_92535308(uint32_t n, uint32_t k) {
  uint32_t last = 0;
  for (uint32_t i = 0; i < n; i++) {
    uint32_t c = 0;
    uint32_t j = 0;
    o24_u32[i] = v24_u32[1];
    do {
      v24_u32[j] = v24_u32[j] * 3 + m20x20_u32[i][j] + c;
      c++;
      j++;
    } while (j != k);
  }
  return last;
}
static const uint64_t inductions_92535308_inputs[] = {
    0xf10787e5cca21a8, 79, 6, 6,
    0xfcb16fab4406334c, 129, 6, 2,
    0x343aa0a6c29b62de, 65, 7, 3,
    0xe8ed991db0db2006, 48, 2, 4,
    0xc263bdbb4d181c78, 212, 1, 7,
    0x55b666792c196f57, 95, 6, 7,
    0x4472ac55b36f4df5, 188, 7, 7,
    0x5dcfd357a8ecf6d, 236, 6, 6,
};
static const uint64_t inductions_92535308_palette[] = {32769, 1, 0xfffffffe, 3, 0x80000000, 0, 5, 2};
static const struct Array inductions_92535308_arrays[] = {{m20x20_u32, 400, U32, 'm'}, {o24_u32, 24, U32, 'o'}, {v24_u32, 24, U32, 'v'}, {0}};
#endif

#if defined ALL
// From the sketch jammed_with_uneven_rows.
NOINLINE uint32_t inductions_97888771(uint32_t n, uint32_t k) {
  uint32_t last = 0;
  for (uint32_t i = 0; i < n; i++) {
    uint32_t c = 0;
    uint32_t j = 0;
    do {
      v24_u32[j] = v24_u32[j] * 3 + m20x20_u32[i][j] + c;
      c++;
      j++;
    } while (j != k);
  }
  return last;
}
static const uint64_t inductions_97888771_inputs[] = {
    0xcbc5da5df8b27cd0, 79, 6, 6,
    0x9f8c102d195354d, 129, 6, 2,
    0x3a4f2fbcab47311f, 65, 7, 3,
    0xaed94654687ec4a6, 212, 1, 7,
    0x934da25f261d495c, 95, 6, 7,
    0xa5bf9f75f36b029f, 48, 2, 4,
    0xcd7f21bbe7913027, 236, 6, 6,
    0x7cb8e040393ddece, 188, 7, 7,
};
static const uint64_t inductions_97888771_palette[] = {32769, 1, 0xfffffffe, 3, 0x80000000, 0, 5, 2};
static const struct Array inductions_97888771_arrays[] = {{m20x20_u32, 400, U32, 'm'}, {v24_u32, 24, U32, 'v'}, {0}};
#endif

#if defined ALL
// From the sketch length_by_loop.
NOINLINE uint8_t inductions_19252383(uint8_t *p, int32_t end) {
  a40_u8[end + 4] = 0;
  a40_u8[end + 5] = 0;
  a40_u8[36] = 1;
  a40_u8[37] = 1;
  a40_u8[38] = 0;
  a40_u8[39] = 0;
  uint8_t count = 0;
  for (uint64_t i = 1; p[i] != 0; i++)
    count++;
  return count;
}
static const uint64_t inductions_19252383_inputs[] = {
    0x1762ded2c1d5b3fd, 78, 3, 14,
    0xafb867b9c9c2d8f9, 115, 3, 3,
    0x3be693b582ee3055, 134, 0, 1,
    0x764f7ff24f1ce531, 68, 1, 5,
    0x7713900800af87f8, 239, 2, 8,
    0xa8e86cdf6b20e496, 0, 1, 11,
    0x8ca7e07f7fb87cc7, 238, 1, 19,
    0x69de8203b2a457e8, 72, 2, 5,
};
static const uint64_t inductions_19252383_palette[] = {-1, 54, -1, 5, 0x7fffffff, 40, 0, 224};
static const struct Array inductions_19252383_arrays[] = {{a40_u8, 40, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch length_by_loop.
NOINLINE uint32_t inductions_2230214(uint8_t *p, int32_t end) {
  a40_u8[end + 4] = 0;
  a40_u8[end + 5] = 0;
  a40_u8[36] = 1;
  a40_u8[37] = 1;
  a40_u8[38] = 0;
  a40_u8[39] = 0;
  uint32_t count = 0;
  for (uint64_t i = 0; p[i] != 1; i++)
    count++;
  return count;
}
static const uint64_t inductions_2230214_inputs[] = {
    0xddbd8007892989e3, 151, 0, 14,
    0xb734958fe6a753d4, 119, 1, 3,
    0x2b5cb597b8b953fb, 135, 0, 16,
    0x9d56ed41ac33b04d, 212, 1, 2,
    0x70822679cfdf26f1, 17, 2, 6,
    0x75c372157d7d9705, 206, 3, 11,
    0x85499923959355f0, 103, 0, 10,
    0xead2349d6946f918, 182, 1, 15,
};
static const uint64_t inductions_2230214_palette[] = {6, 36, -37, 3, 0, -1152, 254, -2};
static const struct Array inductions_2230214_arrays[] = {{a40_u8, 40, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch length_by_loop.
NOINLINE uint8_t inductions_3120646(uint8_t *p, int32_t end) {
  a40_u8[end + 4] = 0;
  a40_u8[end + 5] = 0;
  a40_u8[36] = 1;
  a40_u8[37] = 1;
  a40_u8[38] = 0;
  a40_u8[39] = 0;
  uint8_t count = 0;
  for (uint64_t i = 1; p[i] != 0; i += 2)
    count++;
  return count;
}
static const uint64_t inductions_3120646_inputs[] = {
    0x1762ded2c1d5b324, 78, 3, 14,
    0x69de8203b2a4578b, 72, 2, 5,
    0x88dfcb8191a47237, 134, 0, 1,
    0x7713900800af87d9, 239, 2, 8,
    0xfcbc1afdc84abe24, 115, 3, 3,
    0x764f7ff24f1ce4d4, 68, 1, 5,
    0xa8e86cdf6b20e3dc, 0, 1, 11,
    0x8ca7e07f7fb87cc7, 238, 1, 19,
};
static const uint64_t inductions_3120646_palette[] = {-1, 54, 577, 5, 0x7fffffff, 2, 0, 224};
static const struct Array inductions_3120646_arrays[] = {{a40_u8, 40, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch length_by_loop.
NOINLINE uint8_t inductions_4849989(uint8_t *p, int32_t end) {
  a40_u8[end + 4] = 0;
  a40_u8[end + 5] = 0;
  a40_u8[36] = 1;
  a40_u8[37] = 1;
  a40_u8[38] = 0;
  a40_u8[39] = 0;
  uint8_t count = 1;
  for (uint64_t i = 1; p[i] > 0; i++)
    count += -1;
  return count;
}
static const uint64_t inductions_4849989_inputs[] = {
    0x40e8a1ed7302356a, 186, 3, 9,
    0x4136eef3245c78a8, 12, 1, 4,
    0xa6d4f662a8c358ff, 138, 2, 0,
    0x2a5539957f606d74, 159, 2, 10,
    0x8e526e02533b9257, 118, 2, 12,
    0xbb8959e851e7019e, 226, 1, 2,
    0xb3cfe22371b18cd3, 36, 0, 9,
    0x3a347050ed2e69c1, 83, 1, 17,
};
static const uint64_t inductions_4849989_palette[] = {0, 36, 3, 127, 37, 1, 0, 8};
static const struct Array inductions_4849989_arrays[] = {{a40_u8, 40, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch length_by_loop.
NOINLINE uint8_t inductions_57560237(uint8_t *p, int32_t end) {
  a40_u8[end + 4] = 0;
  a40_u8[end + 5] = 0;
  a40_u8[36] = 1;
  a40_u8[37] = 1;
  a40_u8[38] = 0;
  a40_u8[39] = 0;
  uint8_t count = 1;
  for (uint64_t i = 1; p[i] != 0; i += 2)
    count++;
  return count;
}
static const uint64_t inductions_57560237_inputs[] = {
    0xb3cfe22371b17001, 36, 0, 9,
    0x4136eef3245c5abf, 12, 1, 4,
    0xa6d4f662a8c3593d, 138, 2, 0,
    0x3a347050ed2e6a1e, 83, 1, 17,
    0x2a5539957f604f8b, 159, 2, 10,
    0x8e526e02533b748d, 118, 2, 12,
    0xbb8959e851e6e358, 226, 1, 2,
    0x40e8a1ed7302181c, 186, 3, 9,
};
static const uint64_t inductions_57560237_palette[] = {0, 36, 3, 127, 37, 1, 0, 8};
static const struct Array inductions_57560237_arrays[] = {{a40_u8, 40, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch length_by_loop.
NOINLINE uint8_t inductions_65556261(int8_t *p, int32_t end) {
  a40_i8[end + 4] = 0;
  a40_i8[end + 5] = 0;
  a40_i8[36] = 1;
  a40_i8[37] = 1;
  a40_i8[38] = 0;
  a40_i8[39] = 0;
  uint8_t count = 0;
  for (uint64_t i = 1; p[i] != 0; i++)
    count++;
  return count;
}
static const uint64_t inductions_65556261_inputs[] = {
    0xba0f31d985ee9dfd, 78, 3, 14,
    0xb90d802bfe7d9cf9, 115, 3, 3,
    0x8173c3745e67ec55, 134, 0, 1,
    0x764f7ff24f1ce531, 68, 1, 5,
    0x7713900800af87f8, 239, 2, 8,
    0xf205deb3a2a82896, 0, 1, 11,
    0x8ca7e07f7fb87cc7, 238, 1, 19,
    0x9b203ce3319930e8, 72, 2, 5,
};
static const uint64_t inductions_65556261_palette[] = {-1, 54, -1, 5, 0x7fffffff, 40, 0, 224};
static const struct Array inductions_65556261_arrays[] = {{a40_i8, 40, I8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch length_by_loop.
NOINLINE uint32_t inductions_86749499(uint8_t *p, int32_t end) {
  a40_u8[end + 4] = 0;
  a40_u8[end + 5] = 0;
  a40_u8[36] = 1;
  a40_u8[37] = 1;
  a40_u8[38] = 0;
  a40_u8[39] = 0;
  uint32_t count = 0;
  for (uint64_t i = 0; p[i] != 0; i++)
    count += 2;
  return count;
}
static const uint64_t inductions_86749499_inputs[] = {
    0x8e1cb261ba438562, 151, 0, 14,
    0xb734958fe6a75396, 119, 1, 3,
    0x2b5cb597b8b9541a, 135, 0, 16,
    0x9d56ed41ac33ad46, 212, 1, 2,
    0x70822679cfdf272f, 17, 2, 6,
    0x838c440a89e44e8d, 206, 3, 11,
    0xa69636781489c500, 103, 0, 10,
    0xa4d4e10d849a0f7e, 182, 1, 15,
};
static const uint64_t inductions_86749499_palette[] = {35, 0, -37, 3, 1, -1151, 254, -2};
static const struct Array inductions_86749499_arrays[] = {{a40_u8, 40, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch multiples_meet.
NOINLINE uint64_t inductions_1336841(uint16_t x, uint16_t y) {
  uint64_t sum = 0;
  uint32_t turns = 0;
  for (uint16_t i = x * 2; i != (uint16_t)(y * 2); i += 2) {
    sum += i;
    o100_u32[turns] = i;
    turns++;
  }
  return sum + turns;
}
static const uint64_t inductions_1336841_inputs[] = {
    0x1f97d8b4780f9c03, 207, 32765, 4,
    0xa74d37c9a713eab3, 7, 0, 2,
    0x3fe310de06e917e3, 11, 32767, 32767,
    0xaff6198d112e9a5, 74, 32766, 3,
    0x41dd7c51e7a9e9a0, 125, 32770, 32771,
    0xe6cc300da16828ab, 4, 32767, 1,
    0x607a930596f6a658, 204, 32768, 2,
    0x34463bcebe391836, 48, 32765, 5,
};
static const uint64_t inductions_1336841_palette[] = {1920, 2, 20602, 0, 5, 1, 1, 6};
static const struct Array inductions_1336841_arrays[] = {{o100_u32, 100, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch multiples_meet.
NOINLINE uint64_t inductions_4175252(uint32_t x, uint32_t y) {
  uint64_t sum = 0;
  uint32_t turns = 0;
  for (uint32_t i = x * 2; i != (uint32_t)(y * 2); i += 2) {
    sum += i;
    o100_u32[turns] = i;
    turns++;
  }
  return sum + turns;
}
static const uint64_t inductions_4175252_inputs[] = {
    0x69184b387e7c6f09, 84, 0x7ffffffe, 4,
    0xa3b9aad10ca19dcc, 23, 0x80000000, 0x80000002,
    0x9e2a41162114abee, 140, 0x7fffffff, 0x80000000,
    0x1167c3d9cfec8add, 219, 0x80000003, 3,
    0x2cd2d3825b98fc30, 88, 1, 4,
    0x65f8d79320dcc23b, 210, 0, 3,
    0x8e6a6605fe8ece0a, 126, 3, 4,
    0x3c9b1b969239b495, 109, 0x80000000, 0x80000003,
};
static const uint64_t inductions_4175252_palette[] = {4, 0, 0x6b23a890, 0x93fb2747, 0xfffffffe, 9, 1, 0x4195da91};
static const struct Array inductions_4175252_arrays[] = {{o100_u32, 100, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch multiples_meet.
NOINLINE uint64_t inductions_46569698(uint16_t x, uint16_t y) {
  uint64_t sum = 0;
  uint32_t turns = 0;
  if (x > y)
    return 1;
  for (uint16_t i = x * 2; i != (uint16_t)(y * 2); i += 2) {
    sum += i;
    o100_u32[turns] = i;
    turns++;
  }
  return sum + turns;
}
static const uint64_t inductions_46569698_inputs[] = {
    0x497b073f88a88537, 7, 0, 2,
    0x41dd7c51e7a9e9a0, 125, 32770, 32771,
    0x3fe310de06e917e3, 11, 32767, 32767,
    0x2399430f05ea5235, 48, 32765, 5,
    0x7cb6d2387caea057, 74, 32766, 3,
    0x6a6bec1cb7338184, 204, 32768, 2,
    0x2b3690a6482b459, 4, 32767, 1,
    0x5c5a88f611ca483, 207, 32765, 4,
};
static const uint64_t inductions_46569698_palette[] = {1920, 4, 20602, 0, 2, 0, 2, 3};
static const struct Array inductions_46569698_arrays[] = {{o100_u32, 100, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch narrowed_on_each_step.
NOINLINE int32_t inductions_13484791(int32_t x, int32_t n) {
  int32_t c = x;
  int32_t last = 0;
  for (int32_t i = 0; i < n; i++) {
    o40_i32[i] = c;
    c = (uint8_t)((uint8_t)c + 1);
  }
  return last;
}
static const uint64_t inductions_13484791_inputs[] = {
    0x4497439869683e84, 189, -2, 8,
    0xe107902d2dae518a, 31, 0x9cb6ff4, 7,
    0xf2dc6bb84c02f9a6, 93, 3, 0,
    0xb03732fd13a427, 1, 1, 2,
    0xa73a6f035e173dd1, 180, 0xfffffffffbcd7329, 7,
    0x9dec20eceb90fce1, 151, 8, 0,
    0x8d53e296eefcdcc9, 27, 0xffffffffc7c7fb98, 9,
    0xf92f51bdc64acfe7, 12, 3, 9,
};
static const uint64_t inductions_13484791_palette[] = {1, 1, 0x7fffffff, 0x9e5bb4ff, 0xe2f7ce60, 1, 3, 3};
static const struct Array inductions_13484791_arrays[] = {{o40_i32, 40, I32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch narrowed_on_each_step.
NOINLINE int32_t inductions_52995021(int32_t x, int32_t n) {
  int32_t c = (uint8_t)x;
  int32_t last = 0;
  for (int32_t i = 0; i < n; i++) {
    o40_i32[i] = c;
    c = (uint8_t)((uint8_t)c + 1);
  }
  return last;
}
static const uint64_t inductions_52995021_inputs[] = {
    0x452e5b90e6f0b784, 189, -2, 8,
    0xf7c5b617468eda8a, 31, 0x9cb6ff4, 7,
    0xf2dc6bb84c02f9a6, 93, 3, 0,
    0xb03732fd13a427, 1, 1, 2,
    0x9dec20eceb90fce1, 151, 8, 0,
    0xdd0321870de3e2d1, 180, 0xfffffffffbcd7329, 7,
    0xdbe12bc1b51f39c9, 27, 0xffffffffc7c7fb98, 9,
    0xf92f51bdc64acfe7, 12, 3, 9,
};
static const uint64_t inductions_52995021_palette[] = {1, 1, 0x7fffffff, 0x9e5bb4ff, 0xe2f7ce60, 1, 3, 3};
static const struct Array inductions_52995021_arrays[] = {{o40_i32, 40, I32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch narrowed_on_each_step.
NOINLINE int32_t inductions_9797115(int32_t x, int32_t n) {
  int32_t c = 0x11170;
  int32_t last = 0;
  for (int32_t i = 0; i < n; i++) {
    o40_i32[i] = c;
    c = (uint8_t)((uint8_t)c + 1);
  }
  return last;
}
static const uint64_t inductions_9797115_inputs[] = {
    0x28131e74299a43f4, 189, -1, 8,
    0xd78e85c6559ec2f2, 151, 8, 0,
    0x424c9657d83fe0c1, 27, 0xffffffffc7c7fb98, 9,
    0x8918f5d65de73642, 1, -1, 2,
    0xf2dc6bb84c02f9a6, 93, 2, 0,
    0xe0b0b47650504a70, 12, 2, 9,
    0x483572b047f82c36, 31, 0x9cb6ff4, 7,
    0x496d9cf48b7dcaec, 180, 0xfffffffffbcd7329, 7,
};
static const uint64_t inductions_9797115_palette[] = {3, 1, 0x7fffffff, 0x9e5bb4ff, 0xe2f7ce60, 0, 1, 3};
static const struct Array inductions_9797115_arrays[] = {{o40_i32, 40, I32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch settles_for_good.
OPAQUE uint32_t inductions_17330483_next(uint32_t v) {
  return v >> 1;
}
NOINLINE uint32_t inductions_17330483(uint32_t x, int32_t n) {
  uint32_t sum = 0;
  uint32_t other = x;
  for (int32_t i = 0; i < n; i++) {
    if (x > 2) {
      x = inductions_17330483_next(x);
      sum += 5;
    }
    sum = sum * 3 + x;
  }
  return sum;
}
static const uint64_t inductions_17330483_inputs[] = {
    0xb4e34766, 0, 6, 18,
    0, 0, 0, 3,
    74, 0, 9, 2,
    728, 0, 2, 6,
    0, 0, 8, 0,
    19, 0, 8, 1,
    13121, 0, 5, 7,
    211, 0, 6, 3,
    2, 0, 2, 1,
    0xcaba88, 0, 9, 13,
    0x2c99ad, 0, 3, 12,
    0x3f858a, 0, 7, 12,
};
#endif

#if defined ALL
// From the sketch settles_for_good.
OPAQUE uint32_t inductions_6558578_next(uint32_t v) {
  return v >> 1;
}
NOINLINE uint32_t inductions_6558578(uint32_t x, int32_t n) {
  uint32_t sum = 0;
  uint32_t other = x;
  for (int32_t i = 0; i < n; i++) {
    if (x > 2) {
      x = inductions_6558578_next(x);
      sum += 5;
    }
    if (i == 6)
      x = other;
    sum = sum * 3 + x;
  }
  return sum;
}
static const uint64_t inductions_6558578_inputs[] = {
    0xb5049dd3, 0, 6, 18,
    0, 0, 0, 19,
    0xcae359, 0, 9, 13,
    2, 0, 2, 1,
    0, 0, 8, 0,
    728, 0, 2, 6,
    74, 0, 9, 2,
    13124, 0, 5, 7,
    19, 0, 8, 1,
    211, 0, 6, 3,
    0x2ca052, 0, 3, 12,
    0x3f9232, 0, 7, 12,
};
#endif

#if defined ALL
// From the sketch settles_for_good.
OPAQUE uint32_t inductions_91482118_next(uint32_t v) {
  return v >> 1;
}
NOINLINE uint32_t inductions_91482118(uint32_t x, int32_t n) {
  uint32_t sum = 0;
  uint32_t other = x;
  for (int32_t i = 0; i < n; i++) {
    if (x > 2) {
      x = inductions_91482118_next(x);
      sum += 5;
    } else {
      x += a40_u32[i] & 3;
    }
    sum = sum * 3 + x;
  }
  return sum;
}
static const uint64_t inductions_91482118_inputs[] = {
    0xab9b236b5dd78f93, 25, 0, 19,
    0xcdb5ba4895b87637, 12, 3, 17,
    0x851b091aee174e01, 145, 6, 8,
    0x7cd61c7fb7f8a9da, 223, 2, 1,
    0x4ebe1e2f49e88e55, 123, 8, 17,
    0xa1708aad05e65ad8, 139, 9, 2,
    0x55dfac5493601aa3, 158, 6, 3,
    0x2984b6936acd8b7a, 79, 8, 6,
};
static const uint64_t inductions_91482118_palette[] = {65535, 3, 0x80000000, 9, 0, 0xc9c9605f, 0, 0x649c980b};
static const struct Array inductions_91482118_arrays[] = {{a40_u32, 40, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch settles_for_good.
OPAQUE uint32_t inductions_94450441_next(uint32_t v) {
  return v >> 1;
}
NOINLINE uint32_t inductions_94450441(uint32_t x, int32_t n) {
  uint32_t sum = 0;
  uint32_t other = x;
  for (int32_t i = 0; i < n; i++) {
    if (x + (i & 1) > 2) {
      x = inductions_94450441_next(x);
      sum += 5;
    }
    sum = sum * 3 + x;
  }
  return sum;
}
static const uint64_t inductions_94450441_inputs[] = {
    16402, 0, 5, 7,
    0, 0, 0, 2,
    0xb4e34766, 0, 6, 18,
    2, 0, 2, 1,
    0, 0, 8, 0,
    74, 0, 9, 2,
    19, 0, 8, 1,
    211, 0, 6, 3,
    1822, 0, 2, 6,
    0xcec881, 0, 9, 13,
    0x2c99ad, 0, 3, 12,
    0x3f858a, 0, 7, 12,
};
#endif

#if defined ALL
// From the sketch settles_through_a_choice.
OPAQUE uint32_t inductions_18107457_next(uint32_t v) {
  return v >> 1;
}
NOINLINE uint32_t inductions_18107457(uint32_t x, uint32_t y, int32_t n) {
  for (int32_t i = 0; i < n; i++) {
    uint32_t bar;
    if (y & 1) {
      bar = 1;
      o40_u32[i] = 1;
    } else {
      bar = i & 7;
      a40_u32[i] = 3;
    }
    if (x > bar) {
      x = inductions_18107457_next(x);
      o40_u32[i] += 9;
    }
  }
  return x;
}
static const uint64_t inductions_18107457_inputs[] = {
    0x47492c5d645c7177, 88, 5, 6, 15,
    0x28aab6641a4a3d55, 74, 7, 3, 18,
    0x484acd91fcd23ef8, 118, 6, 0, 2,
    0x226f23fab1e8ba73, 44, 5, 9, 0,
    0x82f0fd1b44a05527, 224, 4, 8, 17,
    0xf6ef7a841bb5dfa6, 206, 7, 1, 7,
    0xf9bbd2c9ef954ca7, 23, 1, 3, 13,
    0xa5c4cd84ced2a0da, 62, 2, 5, 2,
};
static const uint64_t inductions_18107457_palette[] = {-7, 8, -8, 0xfa54c37b, 1, 0x6e155848, 0xad2d37b4, 9};
static const struct Array inductions_18107457_arrays[] = {{a40_u32, 40, U32, 'a'}, {o40_u32, 40, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch settles_through_a_choice.
OPAQUE uint32_t inductions_23285463_next(uint32_t v) {
  return v >> 1;
}
NOINLINE uint32_t inductions_23285463(uint32_t x, uint32_t y, int32_t n) {
  for (int32_t i = 0; i < n; i++) {
    uint32_t bar;
    if (y & 1) {
      bar = 1;
      o40_u32[i] = 1;
    } else {
      bar = 6;
      a40_u32[i] = 3;
    }
    if (x > bar || (a40_u32[i + 1] & 1)) {
      x = inductions_23285463_next(x);
      o40_u32[i] += 9;
    }
  }
  return x;
}
static const uint64_t inductions_23285463_inputs[] = {
    0x57115a6dd3698842, 88, 5, 6, 15,
    0xcca9fc92ecb25c18, 206, 7, 1, 7,
    0xf05e6abdd7ba960, 62, 2, 5, 2,
    0x39de0e809f0fd0a, 44, 5, 9, 0,
    0xfa7d8eb31e6090db, 224, 4, 8, 17,
    0x2e457dba40687a39, 118, 6, 0, 2,
    0xc6b81ed825676476, 23, 1, 3, 13,
    0x8726aadbd95760a0, 178, 1, 8, 13,
};
static const uint64_t inductions_23285463_palette[] = {-6, 7, -7, 0xfa54c37b, 1, 0x6e155848, 0xad2d37b4, 9};
static const struct Array inductions_23285463_arrays[] = {{a40_u32, 40, U32, 'a'}, {o40_u32, 40, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch settles_through_a_choice.
OPAQUE uint32_t inductions_23385422_next(uint32_t v) {
  return v >> 1;
}
NOINLINE uint32_t inductions_23385422(uint32_t x, uint32_t y, int32_t n) {
  for (int32_t i = 0; i < n; i++) {
    uint32_t bar;
    if (a40_u32[i] & 1) {
      bar = y;
      o40_u32[i] = 1;
    } else {
      bar = 6;
      a40_u32[i] = 3;
    }
    if (x > bar) {
      x = inductions_23385422_next(x);
      o40_u32[i] += 9;
    }
  }
  return x;
}
static const uint64_t inductions_23385422_inputs[] = {
    0xbe3997d9c8f4bc2a, 232, 9, 3, 18,
    0xa95e94f0d0574a09, 110, 7, 1, 12,
    0x74c035600075dd38, 237, 5, 2, 10,
    0x6399b98ebe61a876, 221, 0, 7, 16,
    0x97aca91c5aa7e0ca, 131, 2, 5, 3,
    0x788aaeadb7427b6b, 125, 1, 4, 16,
    0x547066c8d9e63a37, 132, 5, 2, 4,
    0xd1b1fe627472ace9, 24, 9, 6, 20,
};
static const uint64_t inductions_23385422_palette[] = {3, -1, 19, 0xffffffff80000000, -3, 0x7fffffff, 0, 10};
static const struct Array inductions_23385422_arrays[] = {{a40_u32, 40, U32, 'a'}, {o40_u32, 40, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch settles_through_a_choice.
OPAQUE uint32_t inductions_528359_next(uint32_t v) {
  return v >> 1;
}
NOINLINE uint32_t inductions_528359(uint32_t x, uint32_t y, int32_t n) {
  for (int32_t i = 0; i < n; i++) {
    uint32_t bar;
    if (a40_u32[i] & 1) {
      bar = 1;
      o40_u32[i] = 1;
    } else {
      bar = 6;
      a40_u32[i] = 3;
    }
    if (x > bar) {
      x = inductions_528359_next(x);
      o40_u32[i] += 9;
    }
  }
  return x;
}
static const uint64_t inductions_528359_inputs[] = {
    0x7279306f6a371959, 88, 5, 6, 15,
    0x5abea64a5fb22826, 118, 6, 0, 2,
    0x39de0e809f0fd0a, 44, 5, 9, 0,
    0x47bec56de55c8b20, 224, 4, 8, 17,
    0x58e1de9e34c1fb2d, 62, 2, 5, 2,
    0x7255230f8de0a5b6, 100, 5, 1, 12,
    0x967fb8d066acc8b, 23, 1, 3, 13,
    0x7c1b8454672d4c0e, 178, 1, 8, 13,
};
static const uint64_t inductions_528359_palette[] = {-6, 7, -7, 0xfa54c37b, 1, 0x6e155848, 0xad2d37b4, 9};
static const struct Array inductions_528359_arrays[] = {{a40_u32, 40, U32, 'a'}, {o40_u32, 40, U32, 'o'}, {0}};
#endif

// From the sketch settles_through_a_choice.
OPAQUE uint32_t inductions_61200372_next(uint32_t v) {
  return v >> 1;
}
NOINLINE uint32_t inductions_61200372(uint32_t x, uint32_t y, int32_t n) {
  for (int32_t i = 0; i < n; i++) {
    uint32_t bar;
    if (y & 1) {
      bar = 1;
      o40_u32[i] = 1;
    } else {
      bar = 6;
      a40_u32[i] = 3;
    }
    if (x > bar) {
      x = inductions_61200372_next(x);
      o40_u32[i] += 9;
    }
  }
  return x;
}
static const uint64_t inductions_61200372_inputs[] = {
    0x403d8482c1a6720b, 100, 5, 1, 12,
    0x992c483d20e0d92e, 224, 4, 8, 17,
    0x4323dab26471f4e5, 74, 7, 3, 18,
    0x6080f746e31007fd, 118, 6, 0, 2,
    0x39de0e809f0fd0a, 44, 5, 9, 0,
    0x5d84777f409cf93f, 88, 5, 6, 15,
    0xf9bbd2c9ef954ca7, 23, 1, 3, 13,
    0x4141603880232fa2, 62, 2, 5, 2,
};
static const uint64_t inductions_61200372_palette[] = {-6, 7, -7, 0xfa54c37b, 1, 0x6e155848, 0xad2d37b4, 9};
static const struct Array inductions_61200372_arrays[] = {{a40_u32, 40, U32, 'a'}, {o40_u32, 40, U32, 'o'}, {0}};

#if defined ALL
// From the sketch settles_through_a_choice.
OPAQUE uint32_t inductions_9919551_next(uint32_t v) {
  return v >> 1;
}
NOINLINE uint32_t inductions_9919551(uint32_t x, uint32_t y, int32_t n) {
  for (int32_t i = 0; i < n; i++) {
    uint32_t bar;
    if (y & 1) {
      bar = y;
      o40_u32[i] = 1;
    } else {
      bar = 6;
      a40_u32[i] = 3;
    }
    if (x > bar) {
      x = inductions_9919551_next(x);
      o40_u32[i] += 9;
    }
  }
  return x;
}
static const uint64_t inductions_9919551_inputs[] = {
    0x17315e50be85203b, 110, 7, 1, 12,
    0x4f6e6a4a1714027, 70, 9, 8, 5,
    0xc57670fe4a0170e8, 232, 9, 3, 18,
    0x971f8280e42c68ed, 221, 0, 7, 16,
    0x3426a79a5f8af9ef, 24, 9, 6, 20,
    0xded71af6fa75115f, 125, 1, 4, 16,
    0xb437a18a5541be2d, 237, 5, 2, 10,
    0x3ff18933060f01c6, 131, 2, 5, 3,
};
static const uint64_t inductions_9919551_palette[] = {3, -1, 19, 0xffffffff80000000, -3, 0x7fffffff, 0, 10};
static const struct Array inductions_9919551_arrays[] = {{a40_u32, 40, U32, 'a'}, {o40_u32, 40, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch split_at_a_border.
NOINLINE int32_t inductions_14736706(int32_t n, int32_t border, uint32_t *p) {
  int32_t j = 2;
  for (int32_t i = 0; i < n; i++) {
    if (j < border) {
      p[0] += 3;
    } else {
      p[0] ^= i;
    }
    p++;
    j++;
  }
  return 0;
}
static const uint64_t inductions_14736706_inputs[] = {
    0x72f886c6a3563dd2, 216, 11, 8, 3,
    0xb2c8ef90a90da55d, 85, 6, 7, 2,
    0xf5c9010b5b0c5157, 219, 10, 12, 1,
    0xb9484a4760c1efb6, 142, 10, -1, 0,
    0xd560173101c63d13, 49, 5, -3, 2,
    0x2a1f2a49169bd4d6, 160, 0, -1, 0,
    0xbe735260bb583592, 157, 8, 1, 0,
    0xe27b45e54b3dcd8, 13, -2, -2, 2,
};
static const uint64_t inductions_14736706_palette[] = {15, -2, 9, 0, 1, 0x7fffffff, 4, 4};
static const struct Array inductions_14736706_arrays[] = {{o40_u32, 40, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch split_at_a_border.
NOINLINE int32_t inductions_16625485(int32_t n, int32_t border, uint32_t *p) {
  int32_t j = 2;
  for (int32_t i = 0; i < n; i++) {
    if (i < border) {
      p[0] += 3;
    } else {
      p[0] ^= i;
    }
    p++;
    j++;
  }
  return 0;
}
static const uint64_t inductions_16625485_inputs[] = {
    0x5ce3ac640ddbe563, 216, 11, 8, 3,
    0xb9484a4760c1efb6, 142, 10, -1, 0,
    0xf5c9010b5b0c5157, 219, 10, 12, 1,
    0xb2c8ef90a90da55d, 85, 6, 7, 2,
    0xd560173101c63d13, 49, 5, -3, 2,
    0x1c7517a8a4d0cefd, 157, 8, 1, 0,
    0x2a1f2a49169bd4d6, 160, 0, -1, 0,
    0xe27b45e54b3dcd8, 13, -2, -2, 2,
};
static const uint64_t inductions_16625485_palette[] = {15, -2, 9, 0, 1, 0x7fffffff, 4, 4};
static const struct Array inductions_16625485_arrays[] = {{o40_u32, 40, U32, 'o'}, {0}};
#endif

// From the sketch split_at_a_border.
NOINLINE int32_t inductions_44509055(int32_t n, int32_t border, uint32_t *p) {
  int32_t j = 2;
  for (int32_t i = 0; i < n; i++) {
    if (i < border + j) {
      p[0] += 3;
    } else {
      p[0] ^= i;
    }
    p++;
    j++;
  }
  return 0;
}
static const uint64_t inductions_44509055_inputs[] = {
    0x6e5c66bea40d85c2, 157, 8, 1, 0,
    0xd560173101c63d13, 49, 5, -3, 2,
    0xf5c9010b5b0c5157, 219, 10, 12, 1,
    0x1489c8068d96757b, 216, 11, 8, 3,
    0x1dea09316352b37d, 142, 10, -1, 0,
    0x2aae98ea95111962, 141, 2, 11, 1,
    0x2a1f2a49169bd4d6, 160, 0, -1, 0,
    0xe27b45e54b3dcd8, 13, -2, -2, 2,
};
static const uint64_t inductions_44509055_palette[] = {15, -2, 9, 0, 1, 0x7fffffff, 4, 4};
static const struct Array inductions_44509055_arrays[] = {{o40_u32, 40, U32, 'o'}, {0}};

#if defined ALL
// From the sketch split_at_a_border.
NOINLINE int32_t inductions_648088(int32_t n, int32_t border, uint32_t *p) {
  int32_t j = 2;
  for (int32_t i = 0; i < n; i++) {
    if (i < n - i) {
      p[0] += 3;
    } else {
      p[0] ^= i;
    }
    p++;
    j++;
  }
  return 0;
}
static const uint64_t inductions_648088_inputs[] = {
    0x2a537bc7a61ea9f3, 219, 10, 12, 1,
    0x288282677e7ad3e7, 49, 5, -3, 2,
    0x72f886c6a3563dd2, 216, 11, 8, 3,
    0xe9b1c19a6c456d94, 141, 2, 11, 1,
    0x2a1f2a49169bd4d6, 160, 0, -1, 0,
    0xe27b45e54b3dcd8, 13, -2, -2, 2,
    0xbd39807fc9684c42, 85, 6, 7, 2,
    0x3a4dc900cffa6acb, 142, 10, -1, 0,
};
static const uint64_t inductions_648088_palette[] = {15, -2, 9, 0, 1, 0x7fffffff, 4, 4};
static const struct Array inductions_648088_arrays[] = {{o40_u32, 40, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch split_at_a_border.
NOINLINE int32_t inductions_79421125(int32_t n, int32_t border, uint32_t *p) {
  int32_t j = 2;
  for (int32_t i = 0; i < n; i++) {
    if (i < border) {
      p[0] += 3;
    } else {
      p[0] ^= i;
    }
    p++;
    j--;
  }
  return 0;
}
static const uint64_t inductions_79421125_inputs[] = {
    0x5ce3ac640ddbe563, 216, 11, 8, 3,
    0xb9484a4760c1efb6, 142, 10, -1, 0,
    0xf5c9010b5b0c5157, 219, 10, 12, 1,
    0xb2c8ef90a90da55d, 85, 6, 7, 2,
    0xd560173101c63d13, 49, 5, -3, 2,
    0x1c7517a8a4d0cefd, 157, 8, 1, 0,
    0x2a1f2a49169bd4d6, 160, 0, -1, 0,
    0xe27b45e54b3dcd8, 13, -2, -2, 2,
};
static const uint64_t inductions_79421125_palette[] = {15, -2, 9, 0, 1, 0x7fffffff, 4, 4};
static const struct Array inductions_79421125_arrays[] = {{o40_u32, 40, U32, 'o'}, {0}};
#endif

// From the sketch split_at_a_border.
NOINLINE int32_t inductions_91123959(int32_t n, int32_t border, uint32_t *p) {
  int32_t j = 0x7ffffffa;
  for (int32_t i = 0; i < n; i++) {
    if (i < border) {
      p[0] += 3;
    } else {
      p[0] ^= i;
    }
    p++;
    j++;
  }
  return 0;
}
static const uint64_t inductions_91123959_inputs[] = {
    0x146b10d10478db9e, 16, 5, 6, 1,
    0xb96073661dcb5381, 1, 3, -1, 3,
    0x61849abe6b33f1bd, 171, 4, 6, 0,
    0x2c0652f9b7659ec4, 37, 1, 0, 0,
    0x2bf5bb96351ee47c, 208, -4, -3, 0,
    0x3862db59e5552cfd, 59, 0, -3, 2,
    0x3c125bc6a6f0f58f, 146, 3, -1, 0,
    0x93d905cc9d560919, 133, -4, 9, 0,
};
static const uint64_t inductions_91123959_palette[] = {7, -1, 0x6b389415, 3, 0, 9, 3, -9};
static const struct Array inductions_91123959_arrays[] = {{o40_u32, 40, U32, 'o'}, {0}};

#if defined ALL
// From the sketch split_on_a_second_counter.
NOINLINE int32_t inductions_1331594(int32_t n, int32_t border, int32_t from, uint32_t *p) {
  int32_t j = from;
  for (int32_t i = 0; i < n; i++, j += 3) {
    if (j > border) {
      p[i] += 3;
    } else {
      p[i] ^= i + 1;
    }
  }
  return 0;
}
static const uint64_t inductions_1331594_inputs[] = {
    0xd39a54b92a86c794, 223, 18, 18, 0, 1,
    0x3fdcacbabe6132a9, 123, 17, 12, -4, 1,
    0x6072d538ac8875a3, 36, 14, 11, -3, 1,
    0x47a00ae682c45728, 178, 5, 15, -5, 2,
    0x6e6eae33a44ac5a0, 15, 7, 1, 1, 1,
    0xe1f36d606ca3d8c3, 26, 19, 20, -9, 1,
    0xe49aaa6675be206b, 24, 6, 2, -2, 1,
    0xbebfe15c51ecaa7a, 43, 9, 9, -3, 0,
};
static const uint64_t inductions_1331594_palette[] = {0xffffffff, 0x80000000, -2, 7, 0x7fffffff, 3, -1, 0x44fd83ac};
static const struct Array inductions_1331594_arrays[] = {{o40_u32, 40, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch split_on_a_second_counter.
NOINLINE int32_t inductions_4501437(int32_t n, int32_t border, int32_t from, uint32_t *p) {
  uint32_t j = from;
  for (int32_t i = 0; i < n; i++, j++) {
    if (j > border) {
      p[i] += 3;
    } else {
      p[i] ^= i + 1;
    }
  }
  return 0;
}
static const uint64_t inductions_4501437_inputs[] = {
    0xbce8f9c4643552c1, 141, 11, 18, -6, 0,
    0x5dca3de7ed492007, 131, 6, 15, 2, 2,
    0x1a15d1822e17ef5f, 22, 11, 3, -1, 1,
    0xe293e0092ce08ced, 146, 1, 13, -7, 2,
    0x343f36586aea7d50, 225, 0, 20, -8, 3,
    0x462c6b36783e222a, 239, 4, 10, 1, 3,
    0x49654a4115cae610, 184, 3, 17, -3, 3,
    0x342aaeb2400d3a2, 127, 1, 12, -6, 3,
};
static const uint64_t inductions_4501437_palette[] = {0xffffffff80000000, 8, 1, 4, 0x7fffffff, 0x80000000, 0x7ffffffe, 0};
static const struct Array inductions_4501437_arrays[] = {{o40_u32, 40, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch split_on_a_second_counter.
NOINLINE int32_t inductions_93514543(int32_t n, int32_t border, int32_t from, uint32_t *p) {
  int32_t j = from;
  for (int32_t i = 0; i < n; i++, j++) {
    if (j > border) {
      p[i] += 3;
    } else {
      p[i] ^= i + 1;
    }
  }
  return 0;
}
static const uint64_t inductions_93514543_inputs[] = {
    0x7201ca3c8a44525a, 1, 18, 3, -2, 3,
    0x59a14319ee8be798, 123, 17, 12, -4, 1,
    0x6e6eae33a44ac5a0, 15, 7, 1, 1, 1,
    0x5cef0088e962824c, 223, 18, 18, 0, 1,
    0xe63ca363aad6921a, 36, 14, 11, -3, 1,
    0x47a00ae682c45728, 178, 5, 15, -5, 2,
    0x5d06dfe8b9f9d210, 24, 6, 2, -2, 1,
    0x2afda55dfd5c549d, 26, 19, 20, -9, 1,
};
static const uint64_t inductions_93514543_palette[] = {0xffffffff, 0x80000000, -2, 7, 0x7fffffff, 3, -1, 0x44fd83ac};
static const struct Array inductions_93514543_arrays[] = {{o40_u32, 40, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch stride_of_one.
NOINLINE int32_t inductions_2354732(uint8_t *p, uint8_t *p_b, int32_t n, int32_t s, int32_t r) {
  for (int32_t i = 0; i < n; i++) {
    p[i * s + r] = p_b[i * (s + 1)];
    s ^= 1;
  }
  return 0;
}
static const uint64_t inductions_2354732_inputs[] = {
    0x96cf2f4877e070a5, 101, 1, 2, 10, 1, 0,
    0xf0ed3f377f4a0dce, 7, 2, 3, 5, 2, 1,
    0x5be022a3b81474d9, 142, 2, 1, 3, 0, 2,
    0, 56, 2, 1, 2, 1, 1,
    0xfb739ffe40b22e12, 35, 2, 1, 3, 1, 1,
    0xd4e9edbc7f30d477, 31, 0, 2, 4, 1, 2,
    0x3d52ecf7617d7b8, 40, 2, 3, 10, 1, 2,
    0x6735a3cefcbc1347, 200, 0, 3, 3, 1, 2,
};
static const uint64_t inductions_2354732_palette[] = {0, 0, 0, 0, 1, 0, 1, 0};
static const struct Array inductions_2354732_arrays[] = {{a80_u8, 80, U8, 'a'}, {b80_u8, 80, U8, 'b'}, {0}};
#endif

// From the sketch stride_of_one.
NOINLINE int32_t inductions_52495504(uint8_t *p, uint8_t *p_b, int32_t n, int32_t s, int32_t r) {
  for (int32_t i = 0; i < n; i++)
    p[i * s + r] = p_b[i * s];
  return 0;
}
static const uint64_t inductions_52495504_inputs[] = {
    0x6f01692fd75b017f, 101, 1, 2, 10, 1, 0,
    0x90ec96f7b9663e0c, 142, 2, 1, 3, 0, 2,
    0x562e774b28cfea29, 7, 2, 3, 5, 2, 1,
    0, 56, 2, 1, 2, 1, 1,
    0x3465ce1edf860c9d, 31, 0, 2, 4, 1, 2,
    0x57b561c1a9b9f12, 40, 2, 3, 10, 1, 2,
    0x7cdf04d0605c8e9f, 35, 2, 1, 3, 1, 1,
    0x6735a3cefcbc1347, 200, 0, 3, 3, 1, 2,
};
static const uint64_t inductions_52495504_palette[] = {0, 0, 0, 0, 1, 0, 1, 0};
static const struct Array inductions_52495504_arrays[] = {{a80_u8, 80, U8, 'a'}, {b80_u8, 80, U8, 'b'}, {0}};

#if defined ALL
// From the sketch stride_of_one.
NOINLINE int32_t inductions_65379763(uint8_t *p, uint8_t *p_b, int32_t n, int32_t s, int32_t r) {
  for (int32_t i = 0; i < n; i++) {
    p[i * s + r] = p_b[i * s];
    if (i == 3)
      s = r;
  }
  return 0;
}
static const uint64_t inductions_65379763_inputs[] = {
    0xb36b0cc49f10bbc7, 47, 0, 2, 12, 1, 1,
    0x7a193cbc80f756d8, 147, 1, 3, 11, 0, 0,
    0x2ba25001a7be3a16, 91, 0, 3, 2, 3, 0,
    0x1e141e70670219ea, 3, 3, 2, 4, 1, 2,
    0x9e9f197439acfe81, 31, 2, 2, 7, 2, 1,
    0xb7c6c2503313bc8f, 70, 1, 3, 7, 3, 1,
    0xdb1bb3d199ecd04b, 165, 3, 1, 3, 3, 1,
    0x95c3982b0f7ea329, 216, 3, 1, 4, 0, 2,
};
static const uint64_t inductions_65379763_palette[] = {-2, -2, 0, 0, 7, 6, 10, -3};
static const struct Array inductions_65379763_arrays[] = {{a80_u8, 80, U8, 'a'}, {b80_u8, 80, U8, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch stride_of_one.
NOINLINE int32_t inductions_66326314(uint8_t *p, uint8_t *p_b, int32_t n, int32_t s, int32_t r) {
  for (int32_t i = 0; i < n; i++)
    p[i * s + r] = p_b[i * r];
  return 0;
}
static const uint64_t inductions_66326314_inputs[] = {
    0x77847453dc0524de, 40, 2, 3, 10, 1, 2,
    0xb61b2e4840bc3c87, 2, 1, 1, 3, 0, 0,
    0x7b5311042a93ff5a, 187, 2, 3, 10, 2, 1,
    0, 56, 2, 1, 2, 1, 1,
    0xd487c29cb2a6c7b4, 31, 0, 2, 4, 1, 2,
    0xc9fab2c5318daf63, 142, 2, 1, 3, 0, 2,
    0x562e774b28cfea29, 7, 2, 3, 5, 2, 1,
    0xee742614c48a8929, 101, 1, 2, 10, 1, 0,
};
static const uint64_t inductions_66326314_palette[] = {0, 0, 0, 0, 1, 0, 1, 0};
static const struct Array inductions_66326314_arrays[] = {{a80_u8, 80, U8, 'a'}, {b80_u8, 80, U8, 'b'}, {0}};
#endif

// From the sketch sunk_stores_of_two_types.
NOINLINE uint64_t inductions_2891718(int32_t n, int32_t k, uint32_t x) {
  union Bytes16 u = {{0}};
  for (int32_t i = 0; i < n; i++) {
    u.u32[1] = x + i;
    if (b40_u32[i] & 1)
      break;
    u.u8[5] ^= i + 1;
  }
  return u.u64[0] + u.u64[1] * 3;
}
static const uint64_t inductions_2891718_inputs[] = {
    ENDIAN(0x7c1f00000000, 0x7c001f), 74, 4, 1, 0xfffffffe,
    ENDIAN(0x3fd9966eb4a24f3d, 0x3fd9964fb4a24f5c), 64, 7, 1, 0,
    ENDIAN(0x58b920de7f06becf, 0xcd5d1f620a81a165), 7, 1, 1, 0xd2f272aa,
    0x41e8349ac33325db, 201, 3, 1, 0xffffffff,
    ENDIAN(0x3b92edf463cc6f9, 0x3b92e63463cc775), 221, 3, 1, 3,
    ENDIAN(0x438fefc5721e79e2, 0x438fefa6721e7a01), 188, 3, 1, 1,
    ENDIAN(0x25b3a10b6585828e, 0x25b3815165a48348), 75, 1, 0, 6,
    ENDIAN(0x55fd5df700664909, 0x55fd5dd800664928), 199, 3, 0, 1,
};
static const uint64_t inductions_2891718_palette[] = {-6, 1, 33, 0x7fffffff, 0, 2, 1, 5};
static const struct Array inductions_2891718_arrays[] = {{b40_u32, 40, U32, 'b'}, {0}};

#if defined ALL
// From the sketch sunk_stores_of_two_types.
NOINLINE uint64_t inductions_71466004(int32_t n, int32_t k, uint32_t x) {
  union Bytes16 u = {{0}};
  for (int32_t i = 0; i < n; i++) {
    u.u32[1] = x + i;
    u.u8[5] ^= i + 1;
  }
  return u.u64[0] + u.u64[1] * 3;
}
static const uint64_t inductions_71466004_inputs[] = {
    ENDIAN(0x80300000000, 0x80003), 0, 8, 1, 0xfffffffc,
    ENDIAN(0x70800000000, 0x70008), 0, 7, 1, 2,
    ENDIAN(0x8000010000000000, 0x80010000), 0, 1, 0, 0x80000000,
    ENDIAN(0xa6680a2a00000000, 0xa660022a), 0, 8, 1, 0xa6680223,
    ENDIAN(0x840200000000, 0x48002), 0, 4, 1, 32767,
    ENDIAN(0x8000090700000000, 0x80090007), 0, 9, 1, 0x7fffffff,
    ENDIAN(0x30300000000, 0x30003), 0, 3, 1, 1,
    ENDIAN(0x70600000000, 0x70006), 0, 7, 1, 0,
    ENDIAN(0x50300000000, 0x50003), 0, 5, 1, 0xffffffff,
    ENDIAN(0x8964478800000000, 0x896c4f88), 0, 8, 1, 0x89644f81,
    ENDIAN(0x42300000000, 0x40023), 0, 4, 1, 32,
    ENDIAN(0x90a00000000, 0x9000a), 0, 9, 1, 2,
};
#endif

#if defined ALL
// From the sketch sunk_stores_of_two_types.
NOINLINE uint64_t inductions_88401070(int32_t n, int32_t k, uint32_t x) {
  union Bytes16 u = {{0}};
  for (int32_t i = 0; i < n; i++) {
    u.u32[1] = x + i;
    if (b40_u32[i] & 1)
      u.u8[5] ^= i + 1;
  }
  return u.u64[0] + u.u64[1] * 3;
}
static const uint64_t inductions_88401070_inputs[] = {
    ENDIAN(0x3fda7009b4a24f3d, 0x3fd9964fb57b4ff7), 64, 7, 1, 0,
    ENDIAN(0xa560b546c41fe0b4, 0xa5605827c47ce0d3), 67, 3, 1, 0xffffffff,
    ENDIAN(0x58b901de7f06becf, 0xcd5d1f620a62a165), 7, 1, 1, 0xd2f272aa,
    ENDIAN(0x55fd5e3500664909, 0x55fd5dd800664966), 199, 3, 0, 1,
    ENDIAN(0x25b3820b6585828e, 0x25b3815165858348), 75, 1, 0, 6,
    ENDIAN(0x41e891b9c33325db, 0x41e8349ac39025fa), 201, 3, 1, 0xffffffff,
    ENDIAN(0x3b92efe463cc6f9, 0x3b92e63463cc794), 221, 3, 1, 3,
    ENDIAN(0x1d1a84f73e50a66b, 0x1d1a08d83ecca68a), 130, 4, 1, 0xfffffffe,
};
static const uint64_t inductions_88401070_palette[] = {-6, 1, 33, 0x7fffffff, 0, 2, 1, 5};
static const struct Array inductions_88401070_arrays[] = {{b40_u32, 40, U32, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch twin_of_another_width.
NOINLINE int64_t inductions_6295315(uint16_t n, int64_t *p) {
  int64_t last = 0;
  uint16_t from = 250;
  uint8_t t = (uint8_t)255;
  int32_t t2 = n + t;
  int32_t t3 = t2 - 9;
  uint16_t limit = t3;
  uint8_t c = from;
  for (uint16_t i = from; i < limit; i++) {
    p[0] = c;
    p++;
    c++;
  }
  return last;
}
static const uint64_t inductions_6295315_inputs[] = {
    0x54c6b2e30241d87a, 155, 17, 3,
    0xe4db5b25109f7e77, 57, 20, 1,
    0xb0fbdbb78cb00e41, 82, 4, 3,
    0xbe37991735b5962d, 218, 19, 3,
    0x6c2ce4748ad6e0a, 104, 16, 2,
    0xd43dade67dbca2be, 215, 26, 3,
    0x11b4281e42d02163, 31, 11, 1,
    0x9926ac31fe655f96, 147, 7, 0,
};
static const uint64_t inductions_6295315_palette[] = {4, 65535, 0, 0x565dfa177999e1e0, 0, 0, -3, 10};
static const struct Array inductions_6295315_arrays[] = {{o48_i64, 48, I64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch unswitched.
NOINLINE int32_t inductions_36240046(int64_t x, int64_t y, int64_t z, int32_t n) {
  for (int32_t i = 0; i < n; i++) {
    if (x <= y) {
      o40_u32[i] += 3;
    } else {
      o40_u32[i + 1] ^= 5;
    }
    if (x == y)
      o40_u32[i + 2] *= 7;
  }
  return 0;
}
static const uint64_t inductions_36240046_inputs[] = {
    0x4c067df7677ddc11, 181, 5, 0, 0, 18,
    0x2e993fbbc12ae147, 177, 2, 3, 5, 15,
    0x777cbce06fc3b9a1, 74, 0, 1, 3, 13,
    0xd1a3b903e2ccbc49, 112, 1, 3, 0, 9,
    0xe7fbde6db74c7ef6, 218, 2, 1, 5, 8,
    0xa18e44e244395317, 129, 5, 3, 3, 2,
    0x96c13f72086701cd, 212, 5, 2, 5, 3,
    0x64c909fb8a7a2651, 158, 2, 0, 2, 16,
};
static const uint64_t inductions_36240046_palette[] = {2, 0x7fffffffffffffff, 1, 82, 0, 83, 0xe4a1bd36f788633f, 896};
static const struct Array inductions_36240046_arrays[] = {{o40_u32, 40, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch unswitched.
NOINLINE int32_t inductions_41346721(int64_t x, int64_t y, int64_t z, int32_t n) {
  for (int32_t i = 0; i < n; i++) {
    if (x <= y) {
      o40_u32[i] += 3;
    } else {
      o40_u32[i + 1] ^= 5;
    }
    if (x <= y)
      o40_u32[i + 2] *= 7;
  }
  return 0;
}
static const uint64_t inductions_41346721_inputs[] = {
    0x4c4ce6483c50c1ef, 177, 2, 3, 5, 15,
    0x4c067df7677ddc11, 181, 5, 0, 0, 18,
    0x7addff54f8fa17f1, 112, 1, 3, 0, 9,
    0xe42d8ff6576e52fb, 74, 0, 1, 3, 13,
    0xe7fbde6db74c7ef6, 218, 2, 1, 5, 8,
    0xa18e44e244395317, 129, 5, 3, 3, 2,
    0x96c13f72086701cd, 212, 5, 2, 5, 3,
    0x64c909fb8a7a2651, 158, 2, 0, 2, 16,
};
static const uint64_t inductions_41346721_palette[] = {2, 0x7fffffffffffffff, 1, 82, 0, 83, 0xe4a1bd36f788633f, 896};
static const struct Array inductions_41346721_arrays[] = {{o40_u32, 40, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch unswitched.
NOINLINE int32_t inductions_4160852(int64_t x, int64_t y, int64_t z, int32_t n) {
  for (int32_t i = 0; i < n; i++) {
    if (x <= y) {
      o40_u32[i] += 3;
    } else {
      o40_u32[i + 1] ^= 5;
    }
    if (x <= z)
      o40_u32[i + 2] *= 7;
  }
  return 0;
}
static const uint64_t inductions_4160852_inputs[] = {
    0x4c4ce6483c50c1ef, 177, 2, 3, 5, 15,
    0x4c067df7677ddc11, 181, 5, 0, 0, 18,
    0xe42d8ff6576e52fb, 74, 0, 1, 3, 13,
    0x4db3336f469c9a79, 212, 5, 2, 5, 3,
    0xd1a3b903e2ccbc49, 112, 1, 3, 0, 9,
    0xd1a2884b95f83c2, 26, 2, 1, 1, 18,
    0xa18e44e244395317, 129, 5, 3, 3, 2,
    0x150fac7cc1208c03, 158, 2, 0, 2, 16,
};
static const uint64_t inductions_4160852_palette[] = {2, 0x7fffffffffffffff, 1, 82, 0, 83, 0xe4a1bd36f788633f, 896};
static const struct Array inductions_4160852_arrays[] = {{o40_u32, 40, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch unswitched.
NOINLINE int32_t inductions_89354139(int64_t x, int64_t y, int64_t z, int32_t n) {
  for (int32_t i = 0; i < n; i++) {
    if (x <= y) {
      o40_u32[i] += 3;
    } else {
      o40_u32[i + 1] ^= 5;
    }
    if (z <= y)
      o40_u32[i + 2] *= 7;
  }
  return 0;
}
static const uint64_t inductions_89354139_inputs[] = {
    0xf6b4ad28de7d6bc5, 181, 5, 0, 0, 18,
    0x2e993fbbc12ae147, 177, 2, 3, 5, 15,
    0x7addff54f8fa17f1, 112, 1, 3, 0, 9,
    0x5a98a227662d8313, 129, 5, 3, 3, 2,
    0x777cbce06fc3b9a1, 74, 0, 1, 3, 13,
    0x64c909fb8a7a2651, 158, 2, 0, 2, 16,
    0xbf1b7859017910c2, 26, 2, 1, 1, 18,
    0x96c13f72086701cd, 212, 5, 2, 5, 3,
};
static const uint64_t inductions_89354139_palette[] = {2, 0x7fffffffffffffff, 1, 82, 0, 83, 0xe4a1bd36f788633f, 896};
static const struct Array inductions_89354139_arrays[] = {{o40_u32, 40, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch unswitched.
NOINLINE int32_t inductions_91607941(int64_t x, int64_t y, int64_t z, int32_t n) {
  for (int32_t i = 0; i < n; i++) {
    if (x <= y) {
      o40_u32[i] += 3;
    } else {
      o40_u32[i + 1] ^= 5;
    }
    if (x <= y)
      o40_u32[i + 2] *= 7;
    if (i == 3)
      x = z;
  }
  return 0;
}
static const uint64_t inductions_91607941_inputs[] = {
    0x40465fbfc59b24f9, 181, 5, 0, 0, 18,
    0xb7f6308c36d244db, 177, 2, 3, 5, 15,
    0xd9a4a04c13c68bc4, 26, 2, 1, 1, 18,
    0x1c1f9a09e0f43cfb, 74, 0, 1, 3, 13,
    0x96c13f72086701cd, 212, 5, 2, 5, 3,
    0x7addff54f8fa17f1, 112, 1, 3, 0, 9,
    0xa18e44e244395317, 129, 5, 3, 3, 2,
    0x64c909fb8a7a2651, 158, 2, 0, 2, 16,
};
static const uint64_t inductions_91607941_palette[] = {2, 0x7fffffffffffffff, 1, 82, 0, 83, 0xe4a1bd36f788633f, 896};
static const struct Array inductions_91607941_arrays[] = {{o40_u32, 40, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch unswitched_behind_a_test.
NOINLINE uint32_t inductions_46709182(int64_t x, int64_t z, int32_t n) {
  if (x < 2)
    return 1;
  for (int32_t i = 0; i < n; i++) {
    if (x < 3) {
      o40_u32[i] += 3;
    } else {
      o40_u32[i + 1] ^= 5;
    }
  }
  return 0;
}
static const uint64_t inductions_46709182_inputs[] = {
    0x892d86707a0dc651, 171, 5, 2, 8,
    0x2f6bd19043e02285, 65, 2, 5, 3,
    0xf47c5b2bd176b33c, 184, 4, 2, 1,
    0xe96e8e8fe680736e, 108, 3, 5, 1,
    0xf1ab666f185079da, 88, 2, 5, 7,
    0x7910719ccbb2cdab, 143, 5, 4, 10,
    0xe52326b93986cc2c, 186, 4, 5, 11,
    0x34f0d4ee33578fba, 232, 4, 5, 10,
};
static const uint64_t inductions_46709182_palette[] = {2, 0x8000000000000000, 3, 0x50da8b4d70b5fb50, -1, 2, 0xffffffff, 0x93c10422};
static const struct Array inductions_46709182_arrays[] = {{o40_u32, 40, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch unswitched_behind_a_test.
NOINLINE uint32_t inductions_57537959(int64_t x, int64_t z, int32_t n) {
  if (x < 3)
    return 1;
  for (int32_t i = 0; i < n; i++) {
    if (x < 3) {
      o40_u32[i] += 3;
    } else {
      o40_u32[i + 1] ^= 5;
    }
  }
  return 0;
}
static const uint64_t inductions_57537959_inputs[] = {
    0x892d86707a0dc651, 171, 5, 2, 8,
    0xf47c5b2bd176b33c, 184, 4, 2, 1,
    0xe96e8e8fe680736e, 108, 3, 5, 1,
    0x2d963fa41197e052, 88, 2, 5, 7,
    0xe52326b93986cc2c, 186, 4, 5, 11,
    0x7910719ccbb2cdab, 143, 5, 4, 10,
    0x34f0d4ee33578fba, 232, 4, 5, 10,
    0xccbf30f9d36dddaf, 65, 2, 5, 3,
};
static const uint64_t inductions_57537959_palette[] = {7, 1, 0x4ed96254efd953d0, 0x603f64fb50da8b4d, -5, 0x25266036, 0xffffffff, 39};
static const struct Array inductions_57537959_arrays[] = {{o40_u32, 40, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch unswitched_behind_a_test.
NOINLINE uint32_t inductions_8308183(int64_t x, int64_t z, int32_t n) {
  if (z < 3)
    return 1;
  for (int32_t i = 0; i < n; i++) {
    if (x < 3) {
      o40_u32[i] += 3;
    } else {
      o40_u32[i + 1] ^= 5;
    }
  }
  return 0;
}
static const uint64_t inductions_8308183_inputs[] = {
    0xe52326b93986cc2c, 186, 4, 5, 11,
    0x2f6bd19043e02285, 65, 2, 5, 3,
    0x7910719ccbb2cdab, 143, 5, 4, 10,
    0xed4aa9f2dadf7b77, 52, 3, 1, 4,
    0xe96e8e8fe680736e, 108, 3, 5, 1,
    0xf1ab666f185079da, 88, 2, 5, 7,
    0x1177c24f7719a3be, 184, 4, 2, 1,
    0x34f0d4ee33578fba, 232, 4, 5, 10,
};
static const uint64_t inductions_8308183_palette[] = {7, 1, 0x4ed96254efd953d0, 0x603f64fb50da8b4d, -5, 0x25266036, 0xffffffff, 39};
static const struct Array inductions_8308183_arrays[] = {{o40_u32, 40, U32, 'o'}, {0}};
#endif

NOINLINE static uint64_t Call(int number, const uint64_t *in) {
  switch (number) {
#if defined ALL
  case 0: return inductions_1371831(in[0], in[1]);
#endif
#if defined ALL
  case 1: return inductions_16905669(in[0], in[1]);
#endif
#if defined ALL
  case 2: return inductions_19636674(in[0], in[1]);
#endif
#if defined ALL
  case 3: return inductions_49333985(in[0], in[1]);
#endif
#if defined ALL
  case 4: return inductions_53366510(in[0], in[1]);
#endif
#if defined ALL
  case 5: return inductions_68411374(in[0], in[1]);
#endif
#if defined ALL
  case 6: return inductions_98775131(in[0], in[1]);
#endif
#if defined ALL
  case 7: return inductions_46787063(in[0], in[1]);
#endif
#if defined ALL
  case 8: return inductions_5058176(in[0], in[1]);
#endif
#if defined ALL
  case 9: return inductions_68123348(in[0], in[1]);
#endif
#if defined ALL
  case 10: return inductions_1358373(in[0], in[1]);
#endif
#if defined ALL
  case 11: return inductions_43501144(in[0], in[1]);
#endif
  case 12: return inductions_74661482(in[0], in[1]);
#if defined ALL
  case 13: return inductions_92137296(in[0], in[1]);
#endif
#if defined ALL
  case 14: return inductions_73214618(a72_u8 + in[0], a72_u8 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 15: return inductions_80656643(a72_u8 + in[0], a72_u8 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 16: return inductions_8544325(a72_u8 + in[0], a72_u8 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 17: return inductions_91746358(a72_u8 + in[0], a72_u8 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 18: return inductions_16981112(in[0]);
#endif
#if defined ALL
  case 19: return inductions_63424194(in[0]);
#endif
#if defined ALL
  case 20: return inductions_6659367(in[0]);
#endif
#if defined ALL
  case 21: return inductions_1411280(in[0], in[1]);
#endif
  case 22: return inductions_19197062(in[0], in[1]);
#if defined ALL
  case 23: return inductions_19921695(in[0], in[1]);
#endif
#if defined ALL
  case 24: return inductions_24193040(in[0], in[1]);
#endif
#if defined ALL
  case 25: return inductions_60832677(in[0], in[1]);
#endif
#if defined ALL
  case 26: return inductions_8176504(in[0], in[1]);
#endif
#if defined ALL
  case 27: return inductions_12281403(in[0], in[1]);
#endif
#if defined ALL
  case 28: return inductions_15923(in[0], in[1]);
#endif
#if defined ALL
  case 29: return inductions_41605026(in[0], in[1]);
#endif
#if defined ALL
  case 30: return inductions_61886081(in[0], in[1]);
#endif
#if defined ALL
  case 31: return inductions_884535(in[0], in[1]);
#endif
#if defined ALL
  case 32: return inductions_2958526(in[0], in[1]);
#endif
#if defined ALL
  case 33: return inductions_52549880(in[0], in[1]);
#endif
#if defined ALL
  case 34: return inductions_92986050(in[0], in[1]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 35: return inductions_35231863(a64_double + in[0], in[1], in[2]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 36: return inductions_36236920(a64_double + in[0], in[1], in[2]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 37: return inductions_4640872(a64_double + in[0], in[1], in[2]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 38: return inductions_48153037(a64_double + in[0], in[1], in[2]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 39: return inductions_60772436(a64_double + in[0], in[1], in[2]);
#endif
#if defined ALL
  case 40: return inductions_24663213(in[0], in[1], in[2], o40_u32 + in[3]);
#endif
#if defined ALL
  case 41: return inductions_39141271(in[0], in[1], in[2], o40_u32 + in[3]);
#endif
#if defined ALL
  case 42: return inductions_64680081(in[0], in[1], in[2], o40_u32 + in[3]);
#endif
#if defined ALL
  case 43: return inductions_7750520(in[0], in[1], in[2], o40_u32 + in[3]);
#endif
#if defined ALL
  case 44: return inductions_91910559(in[0], in[1], in[2], o40_u32 + in[3]);
#endif
#if defined ALL
  case 45: return inductions_17621991(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 46: return inductions_6055584(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 47: return inductions_65146717(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 48: return inductions_8584384(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 49: return inductions_8791553(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 50: return inductions_27198055(in[0], in[1], a40_u32 + in[2]);
#endif
#if defined ALL
  case 51: return inductions_29829(in[0], in[1], a40_u32 + in[2]);
#endif
#if defined ALL
  case 52: return inductions_41168093(in[0], in[1], a40_u32 + in[2]);
#endif
#if defined ALL
  case 53: return inductions_61767875(in[0], in[1], a40_u32 + in[2]);
#endif
#if defined ALL
  case 54: return inductions_69871172(in[0], in[1], a40_u32 + in[2]);
#endif
#if defined ALL
  case 55: return inductions_90360875(in[0], in[1], a40_u32 + in[2]);
#endif
#if defined ALL
  case 56: return inductions_1893198(in[0], in[1]);
#endif
#if defined ALL
  case 57: return inductions_22096135(in[0], in[1]);
#endif
#if defined ALL
  case 58: return inductions_2895124(in[0], in[1]);
#endif
#if defined ALL
  case 59: return inductions_32694673(in[0], in[1]);
#endif
#if defined ALL
  case 60: return inductions_33699742(in[0], in[1]);
#endif
#if defined ALL
  case 61: return inductions_50757924(in[0], in[1]);
#endif
#if defined ALL
  case 62: return inductions_36322928(in[0], in[1]);
#endif
#if defined ALL
  case 63: return inductions_5737988(in[0], in[1]);
#endif
#if defined ALL
  case 64: return inductions_3051695(in[0], in[1]);
#endif
#if defined ALL
  case 65: return inductions_81738432(in[0], in[1]);
#endif
#if defined ALL
  case 66: return inductions_2574345(in[0], in[1]);
#endif
#if defined ALL
  case 67: return inductions_51797766(in[0], in[1]);
#endif
#if defined ALL
  case 68: return inductions_51884327(in[0], in[1]);
#endif
#if defined ALL
  case 69: return inductions_70949663(in[0], in[1]);
#endif
#if defined ALL
  case 70: return inductions_92535308(in[0], in[1]);
#endif
#if defined ALL
  case 71: return inductions_97888771(in[0], in[1]);
#endif
#if defined ALL
  case 72: return inductions_19252383(a40_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 73: return inductions_2230214(a40_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 74: return inductions_3120646(a40_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 75: return inductions_4849989(a40_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 76: return inductions_57560237(a40_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 77: return inductions_65556261(a40_i8 + in[0], in[1]);
#endif
#if defined ALL
  case 78: return inductions_86749499(a40_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 79: return inductions_1336841(in[0], in[1]);
#endif
#if defined ALL
  case 80: return inductions_4175252(in[0], in[1]);
#endif
#if defined ALL
  case 81: return inductions_46569698(in[0], in[1]);
#endif
#if defined ALL
  case 82: return inductions_13484791(in[0], in[1]);
#endif
#if defined ALL
  case 83: return inductions_52995021(in[0], in[1]);
#endif
#if defined ALL
  case 84: return inductions_9797115(in[0], in[1]);
#endif
#if defined ALL
  case 85: return inductions_17330483(in[0], in[1]);
#endif
#if defined ALL
  case 86: return inductions_6558578(in[0], in[1]);
#endif
#if defined ALL
  case 87: return inductions_91482118(in[0], in[1]);
#endif
#if defined ALL
  case 88: return inductions_94450441(in[0], in[1]);
#endif
#if defined ALL
  case 89: return inductions_18107457(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 90: return inductions_23285463(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 91: return inductions_23385422(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 92: return inductions_528359(in[0], in[1], in[2]);
#endif
  case 93: return inductions_61200372(in[0], in[1], in[2]);
#if defined ALL
  case 94: return inductions_9919551(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 95: return inductions_14736706(in[0], in[1], o40_u32 + in[2]);
#endif
#if defined ALL
  case 96: return inductions_16625485(in[0], in[1], o40_u32 + in[2]);
#endif
  case 97: return inductions_44509055(in[0], in[1], o40_u32 + in[2]);
#if defined ALL
  case 98: return inductions_648088(in[0], in[1], o40_u32 + in[2]);
#endif
#if defined ALL
  case 99: return inductions_79421125(in[0], in[1], o40_u32 + in[2]);
#endif
  case 100: return inductions_91123959(in[0], in[1], o40_u32 + in[2]);
#if defined ALL
  case 101: return inductions_1331594(in[0], in[1], in[2], o40_u32 + in[3]);
#endif
#if defined ALL
  case 102: return inductions_4501437(in[0], in[1], in[2], o40_u32 + in[3]);
#endif
#if defined ALL
  case 103: return inductions_93514543(in[0], in[1], in[2], o40_u32 + in[3]);
#endif
#if defined ALL
  case 104: return inductions_2354732(a80_u8 + in[0], b80_u8 + in[1], in[2], in[3], in[4]);
#endif
  case 105: return inductions_52495504(a80_u8 + in[0], b80_u8 + in[1], in[2], in[3], in[4]);
#if defined ALL
  case 106: return inductions_65379763(a80_u8 + in[0], b80_u8 + in[1], in[2], in[3], in[4]);
#endif
#if defined ALL
  case 107: return inductions_66326314(a80_u8 + in[0], b80_u8 + in[1], in[2], in[3], in[4]);
#endif
  case 108: return inductions_2891718(in[0], in[1], in[2]);
#if defined ALL
  case 109: return inductions_71466004(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 110: return inductions_88401070(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 111: return inductions_6295315(in[0], o48_i64 + in[1]);
#endif
#if defined ALL
  case 112: return inductions_36240046(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 113: return inductions_41346721(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 114: return inductions_4160852(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 115: return inductions_89354139(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 116: return inductions_91607941(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 117: return inductions_46709182(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 118: return inductions_57537959(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 119: return inductions_8308183(in[0], in[1], in[2]);
#endif
  }
  return 0;
}

// The table is reached through a volatile pointer, which hides the inputs from the optimiser.
static const struct Case cases[] = {
#if defined ALL
    {"inductions_1371831", 0, inductions_1371831_inputs, 8, 4, inductions_1371831_palette, inductions_1371831_arrays},
#endif
#if defined ALL
    {"inductions_16905669", 1, inductions_16905669_inputs, 8, 4, inductions_16905669_palette, inductions_16905669_arrays},
#endif
#if defined ALL
    {"inductions_19636674", 2, inductions_19636674_inputs, 8, 4, inductions_19636674_palette, inductions_19636674_arrays},
#endif
#if defined ALL
    {"inductions_49333985", 3, inductions_49333985_inputs, 8, 4, inductions_49333985_palette, inductions_49333985_arrays},
#endif
#if defined ALL
    {"inductions_53366510", 4, inductions_53366510_inputs, 8, 4, inductions_53366510_palette, inductions_53366510_arrays},
#endif
#if defined ALL
    {"inductions_68411374", 5, inductions_68411374_inputs, 8, 4, inductions_68411374_palette, inductions_68411374_arrays},
#endif
#if defined ALL
    {"inductions_98775131", 6, inductions_98775131_inputs, 8, 4, inductions_98775131_palette, inductions_98775131_arrays},
#endif
#if defined ALL
    {"inductions_46787063", 7, inductions_46787063_inputs, 4, 4, inductions_46787063_palette, inductions_46787063_arrays},
#endif
#if defined ALL
    {"inductions_5058176", 8, inductions_5058176_inputs, 8, 4, inductions_5058176_palette, inductions_5058176_arrays},
#endif
#if defined ALL
    {"inductions_68123348", 9, inductions_68123348_inputs, 2, 4, inductions_68123348_palette, inductions_68123348_arrays},
#endif
#if defined ALL
    {"inductions_1358373", 10, inductions_1358373_inputs, 8, 4, inductions_1358373_palette, inductions_1358373_arrays},
#endif
#if defined ALL
    {"inductions_43501144", 11, inductions_43501144_inputs, 8, 4, inductions_43501144_palette, inductions_43501144_arrays},
#endif
    {"inductions_74661482", 12, inductions_74661482_inputs, 8, 4, inductions_74661482_palette, inductions_74661482_arrays},
#if defined ALL
    {"inductions_92137296", 13, inductions_92137296_inputs, 8, 4, inductions_92137296_palette, inductions_92137296_arrays},
#endif
#if defined ALL
    {"inductions_73214618", 14, inductions_73214618_inputs, 8, 6, inductions_73214618_palette, inductions_73214618_arrays},
#endif
#if defined ALL
    {"inductions_80656643", 15, inductions_80656643_inputs, 8, 6, inductions_80656643_palette, inductions_80656643_arrays},
#endif
#if defined ALL
    {"inductions_8544325", 16, inductions_8544325_inputs, 8, 6, inductions_8544325_palette, inductions_8544325_arrays},
#endif
#if defined ALL
    {"inductions_91746358", 17, inductions_91746358_inputs, 8, 6, inductions_91746358_palette, inductions_91746358_arrays},
#endif
#if defined ALL
    {"inductions_16981112", 18, inductions_16981112_inputs, 8, 3, inductions_16981112_palette, inductions_16981112_arrays},
#endif
#if defined ALL
    {"inductions_63424194", 19, inductions_63424194_inputs, 8, 3, inductions_63424194_palette, inductions_63424194_arrays},
#endif
#if defined ALL
    {"inductions_6659367", 20, inductions_6659367_inputs, 8, 3, inductions_6659367_palette, inductions_6659367_arrays},
#endif
#if defined ALL
    {"inductions_1411280", 21, inductions_1411280_inputs, 12, 4, 0, 0},
#endif
    {"inductions_19197062", 22, inductions_19197062_inputs, 12, 4, 0, 0},
#if defined ALL
    {"inductions_19921695", 23, inductions_19921695_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"inductions_24193040", 24, inductions_24193040_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"inductions_60832677", 25, inductions_60832677_inputs, 11, 4, 0, 0},
#endif
#if defined ALL
    {"inductions_8176504", 26, inductions_8176504_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"inductions_12281403", 27, inductions_12281403_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"inductions_15923", 28, inductions_15923_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"inductions_41605026", 29, inductions_41605026_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"inductions_61886081", 30, inductions_61886081_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"inductions_884535", 31, inductions_884535_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"inductions_2958526", 32, inductions_2958526_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"inductions_52549880", 33, inductions_52549880_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"inductions_92986050", 34, inductions_92986050_inputs, 8, 4, inductions_92986050_palette, inductions_92986050_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"inductions_35231863", 35, inductions_35231863_inputs, 8, 5, inductions_35231863_palette, inductions_35231863_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"inductions_36236920", 36, inductions_36236920_inputs, 8, 5, inductions_36236920_palette, inductions_36236920_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"inductions_4640872", 37, inductions_4640872_inputs, 8, 5, inductions_4640872_palette, inductions_4640872_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"inductions_48153037", 38, inductions_48153037_inputs, 8, 5, inductions_48153037_palette, inductions_48153037_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"inductions_60772436", 39, inductions_60772436_inputs, 8, 5, inductions_60772436_palette, inductions_60772436_arrays},
#endif
#if defined ALL
    {"inductions_24663213", 40, inductions_24663213_inputs, 8, 6, inductions_24663213_palette, inductions_24663213_arrays},
#endif
#if defined ALL
    {"inductions_39141271", 41, inductions_39141271_inputs, 8, 6, inductions_39141271_palette, inductions_39141271_arrays},
#endif
#if defined ALL
    {"inductions_64680081", 42, inductions_64680081_inputs, 8, 6, inductions_64680081_palette, inductions_64680081_arrays},
#endif
#if defined ALL
    {"inductions_7750520", 43, inductions_7750520_inputs, 8, 6, inductions_7750520_palette, inductions_7750520_arrays},
#endif
#if defined ALL
    {"inductions_91910559", 44, inductions_91910559_inputs, 8, 6, inductions_91910559_palette, inductions_91910559_arrays},
#endif
#if defined ALL
    {"inductions_17621991", 45, inductions_17621991_inputs, 8, 5, inductions_17621991_palette, inductions_17621991_arrays},
#endif
#if defined ALL
    {"inductions_6055584", 46, inductions_6055584_inputs, 8, 5, inductions_6055584_palette, inductions_6055584_arrays},
#endif
#if defined ALL
    {"inductions_65146717", 47, inductions_65146717_inputs, 8, 5, inductions_65146717_palette, inductions_65146717_arrays},
#endif
#if defined ALL
    {"inductions_8584384", 48, inductions_8584384_inputs, 8, 5, inductions_8584384_palette, inductions_8584384_arrays},
#endif
#if defined ALL
    {"inductions_8791553", 49, inductions_8791553_inputs, 8, 5, inductions_8791553_palette, inductions_8791553_arrays},
#endif
#if defined ALL
    {"inductions_27198055", 50, inductions_27198055_inputs, 8, 5, inductions_27198055_palette, inductions_27198055_arrays},
#endif
#if defined ALL
    {"inductions_29829", 51, inductions_29829_inputs, 8, 5, inductions_29829_palette, inductions_29829_arrays},
#endif
#if defined ALL
    {"inductions_41168093", 52, inductions_41168093_inputs, 8, 5, inductions_41168093_palette, inductions_41168093_arrays},
#endif
#if defined ALL
    {"inductions_61767875", 53, inductions_61767875_inputs, 8, 5, inductions_61767875_palette, inductions_61767875_arrays},
#endif
#if defined ALL
    {"inductions_69871172", 54, inductions_69871172_inputs, 8, 5, inductions_69871172_palette, inductions_69871172_arrays},
#endif
#if defined ALL
    {"inductions_90360875", 55, inductions_90360875_inputs, 8, 5, inductions_90360875_palette, inductions_90360875_arrays},
#endif
#if defined ALL
    {"inductions_1893198", 56, inductions_1893198_inputs, 8, 4, inductions_1893198_palette, inductions_1893198_arrays},
#endif
#if defined ALL
    {"inductions_22096135", 57, inductions_22096135_inputs, 8, 4, inductions_22096135_palette, inductions_22096135_arrays},
#endif
#if defined ALL
    {"inductions_2895124", 58, inductions_2895124_inputs, 8, 4, inductions_2895124_palette, inductions_2895124_arrays},
#endif
#if defined ALL
    {"inductions_32694673", 59, inductions_32694673_inputs, 8, 4, inductions_32694673_palette, inductions_32694673_arrays},
#endif
#if defined ALL
    {"inductions_33699742", 60, inductions_33699742_inputs, 8, 4, inductions_33699742_palette, inductions_33699742_arrays},
#endif
#if defined ALL
    {"inductions_50757924", 61, inductions_50757924_inputs, 8, 4, inductions_50757924_palette, inductions_50757924_arrays},
#endif
#if defined ALL
    {"inductions_36322928", 62, inductions_36322928_inputs, 8, 4, inductions_36322928_palette, inductions_36322928_arrays},
#endif
#if defined ALL
    {"inductions_5737988", 63, inductions_5737988_inputs, 8, 4, inductions_5737988_palette, inductions_5737988_arrays},
#endif
#if defined ALL
    {"inductions_3051695", 64, inductions_3051695_inputs, 8, 4, inductions_3051695_palette, inductions_3051695_arrays},
#endif
#if defined ALL
    {"inductions_81738432", 65, inductions_81738432_inputs, 8, 4, inductions_81738432_palette, inductions_81738432_arrays},
#endif
#if defined ALL
    {"inductions_2574345", 66, inductions_2574345_inputs, 8, 4, inductions_2574345_palette, inductions_2574345_arrays},
#endif
#if defined ALL
    {"inductions_51797766", 67, inductions_51797766_inputs, 8, 4, inductions_51797766_palette, inductions_51797766_arrays},
#endif
#if defined ALL
    {"inductions_51884327", 68, inductions_51884327_inputs, 8, 4, inductions_51884327_palette, inductions_51884327_arrays},
#endif
#if defined ALL
    {"inductions_70949663", 69, inductions_70949663_inputs, 8, 4, inductions_70949663_palette, inductions_70949663_arrays},
#endif
#if defined ALL
    {"inductions_92535308", 70, inductions_92535308_inputs, 8, 4, inductions_92535308_palette, inductions_92535308_arrays},
#endif
#if defined ALL
    {"inductions_97888771", 71, inductions_97888771_inputs, 8, 4, inductions_97888771_palette, inductions_97888771_arrays},
#endif
#if defined ALL
    {"inductions_19252383", 72, inductions_19252383_inputs, 8, 4, inductions_19252383_palette, inductions_19252383_arrays},
#endif
#if defined ALL
    {"inductions_2230214", 73, inductions_2230214_inputs, 8, 4, inductions_2230214_palette, inductions_2230214_arrays},
#endif
#if defined ALL
    {"inductions_3120646", 74, inductions_3120646_inputs, 8, 4, inductions_3120646_palette, inductions_3120646_arrays},
#endif
#if defined ALL
    {"inductions_4849989", 75, inductions_4849989_inputs, 8, 4, inductions_4849989_palette, inductions_4849989_arrays},
#endif
#if defined ALL
    {"inductions_57560237", 76, inductions_57560237_inputs, 8, 4, inductions_57560237_palette, inductions_57560237_arrays},
#endif
#if defined ALL
    {"inductions_65556261", 77, inductions_65556261_inputs, 8, 4, inductions_65556261_palette, inductions_65556261_arrays},
#endif
#if defined ALL
    {"inductions_86749499", 78, inductions_86749499_inputs, 8, 4, inductions_86749499_palette, inductions_86749499_arrays},
#endif
#if defined ALL
    {"inductions_1336841", 79, inductions_1336841_inputs, 8, 4, inductions_1336841_palette, inductions_1336841_arrays},
#endif
#if defined ALL
    {"inductions_4175252", 80, inductions_4175252_inputs, 8, 4, inductions_4175252_palette, inductions_4175252_arrays},
#endif
#if defined ALL
    {"inductions_46569698", 81, inductions_46569698_inputs, 8, 4, inductions_46569698_palette, inductions_46569698_arrays},
#endif
#if defined ALL
    {"inductions_13484791", 82, inductions_13484791_inputs, 8, 4, inductions_13484791_palette, inductions_13484791_arrays},
#endif
#if defined ALL
    {"inductions_52995021", 83, inductions_52995021_inputs, 8, 4, inductions_52995021_palette, inductions_52995021_arrays},
#endif
#if defined ALL
    {"inductions_9797115", 84, inductions_9797115_inputs, 8, 4, inductions_9797115_palette, inductions_9797115_arrays},
#endif
#if defined ALL
    {"inductions_17330483", 85, inductions_17330483_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"inductions_6558578", 86, inductions_6558578_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"inductions_91482118", 87, inductions_91482118_inputs, 8, 4, inductions_91482118_palette, inductions_91482118_arrays},
#endif
#if defined ALL
    {"inductions_94450441", 88, inductions_94450441_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"inductions_18107457", 89, inductions_18107457_inputs, 8, 5, inductions_18107457_palette, inductions_18107457_arrays},
#endif
#if defined ALL
    {"inductions_23285463", 90, inductions_23285463_inputs, 8, 5, inductions_23285463_palette, inductions_23285463_arrays},
#endif
#if defined ALL
    {"inductions_23385422", 91, inductions_23385422_inputs, 8, 5, inductions_23385422_palette, inductions_23385422_arrays},
#endif
#if defined ALL
    {"inductions_528359", 92, inductions_528359_inputs, 8, 5, inductions_528359_palette, inductions_528359_arrays},
#endif
    {"inductions_61200372", 93, inductions_61200372_inputs, 8, 5, inductions_61200372_palette, inductions_61200372_arrays},
#if defined ALL
    {"inductions_9919551", 94, inductions_9919551_inputs, 8, 5, inductions_9919551_palette, inductions_9919551_arrays},
#endif
#if defined ALL
    {"inductions_14736706", 95, inductions_14736706_inputs, 8, 5, inductions_14736706_palette, inductions_14736706_arrays},
#endif
#if defined ALL
    {"inductions_16625485", 96, inductions_16625485_inputs, 8, 5, inductions_16625485_palette, inductions_16625485_arrays},
#endif
    {"inductions_44509055", 97, inductions_44509055_inputs, 8, 5, inductions_44509055_palette, inductions_44509055_arrays},
#if defined ALL
    {"inductions_648088", 98, inductions_648088_inputs, 8, 5, inductions_648088_palette, inductions_648088_arrays},
#endif
#if defined ALL
    {"inductions_79421125", 99, inductions_79421125_inputs, 8, 5, inductions_79421125_palette, inductions_79421125_arrays},
#endif
    {"inductions_91123959", 100, inductions_91123959_inputs, 8, 5, inductions_91123959_palette, inductions_91123959_arrays},
#if defined ALL
    {"inductions_1331594", 101, inductions_1331594_inputs, 8, 6, inductions_1331594_palette, inductions_1331594_arrays},
#endif
#if defined ALL
    {"inductions_4501437", 102, inductions_4501437_inputs, 8, 6, inductions_4501437_palette, inductions_4501437_arrays},
#endif
#if defined ALL
    {"inductions_93514543", 103, inductions_93514543_inputs, 8, 6, inductions_93514543_palette, inductions_93514543_arrays},
#endif
#if defined ALL
    {"inductions_2354732", 104, inductions_2354732_inputs, 8, 7, inductions_2354732_palette, inductions_2354732_arrays},
#endif
    {"inductions_52495504", 105, inductions_52495504_inputs, 8, 7, inductions_52495504_palette, inductions_52495504_arrays},
#if defined ALL
    {"inductions_65379763", 106, inductions_65379763_inputs, 8, 7, inductions_65379763_palette, inductions_65379763_arrays},
#endif
#if defined ALL
    {"inductions_66326314", 107, inductions_66326314_inputs, 8, 7, inductions_66326314_palette, inductions_66326314_arrays},
#endif
    {"inductions_2891718", 108, inductions_2891718_inputs, 8, 5, inductions_2891718_palette, inductions_2891718_arrays},
#if defined ALL
    {"inductions_71466004", 109, inductions_71466004_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"inductions_88401070", 110, inductions_88401070_inputs, 8, 5, inductions_88401070_palette, inductions_88401070_arrays},
#endif
#if defined ALL
    {"inductions_6295315", 111, inductions_6295315_inputs, 8, 4, inductions_6295315_palette, inductions_6295315_arrays},
#endif
#if defined ALL
    {"inductions_36240046", 112, inductions_36240046_inputs, 8, 6, inductions_36240046_palette, inductions_36240046_arrays},
#endif
#if defined ALL
    {"inductions_41346721", 113, inductions_41346721_inputs, 8, 6, inductions_41346721_palette, inductions_41346721_arrays},
#endif
#if defined ALL
    {"inductions_4160852", 114, inductions_4160852_inputs, 8, 6, inductions_4160852_palette, inductions_4160852_arrays},
#endif
#if defined ALL
    {"inductions_89354139", 115, inductions_89354139_inputs, 8, 6, inductions_89354139_palette, inductions_89354139_arrays},
#endif
#if defined ALL
    {"inductions_91607941", 116, inductions_91607941_inputs, 8, 6, inductions_91607941_palette, inductions_91607941_arrays},
#endif
#if defined ALL
    {"inductions_46709182", 117, inductions_46709182_inputs, 8, 5, inductions_46709182_palette, inductions_46709182_arrays},
#endif
#if defined ALL
    {"inductions_57537959", 118, inductions_57537959_inputs, 8, 5, inductions_57537959_palette, inductions_57537959_arrays},
#endif
#if defined ALL
    {"inductions_8308183", 119, inductions_8308183_inputs, 8, 5, inductions_8308183_palette, inductions_8308183_arrays},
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
