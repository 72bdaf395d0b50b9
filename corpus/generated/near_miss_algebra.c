// near_miss_algebra: identities of integer arithmetic and comparisons. Each case is one small
// function, followed by its inputs. The wanted results come from the generator's evaluator, and no
// compiler. `optstone generate` writes this file: do not edit it. Most cases are built only with
// -DALL.
//
// RUN: %cc -O0 %s -o %t -lm && %run %t
// RUN: %cc -O1 %s -o %t -lm && %run %t
// RUN: %cc -O2 %s -o %t -lm && %run %t
// RUN: %cc -O3 %s -o %t -lm && %run %t
// RUN: %cc -Os %s -o %t -lm && %run %t
// RUN: %cc -O2 -fchecking -DALL %s -o %t -lm && %run %t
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
// The optimiser may assume nothing about such a function, as if it were in another library.
#ifdef __clang__
#define OPAQUE __attribute__((weak, noinline))
#else
#define OPAQUE __attribute__((noipa))
#endif
#define WRAPPED(op, type, a, b) \
  ({ type r_; __builtin_##op##_overflow(a, b, &r_); r_; })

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

uint32_t a150_u32[150];
uint64_t a150_u64[150];
int32_t a16_i32[16];
uint32_t a16_u32[16];
uint64_t a16_u64[16];
uint8_t a16_u8[16];
int32_t a24_i32[24];
int64_t a24_i64[24];
uint32_t a24_u32[24];
uint8_t a300_u8[300];
int16_t a32_i16[32];
uint8_t a32_u8[32];
int8_t a8_i8[8];
uint16_t a8_u16[8];
uint64_t a8_u64[8];

#if defined ALL
// From the sketch abs_by_sign_factor.
NOINLINE int64_t algebra_33054174(int64_t x, int64_t y) {
  return (int64_t)(-(int64_t)(x < 0) | 1) * (int64_t)x;
}
static const uint64_t algebra_33054174_inputs[] = {
    1, 0, -1, 1,
    0, 0, 0, 1,
    3, 0, -3, 2,
    2, 0, 2, 2,
    0x7fffffffffffffff, 0, 0x7fffffffffffffff, 0x8000000000000000,
    1, 0, 1, 1,
    2, 0, -2, 1,
    9, 0, 9, 0,
    0, 0, 0, -1,
    3, 0, 3, 0x7ffffffffffffffe,
    0x4dbb53681931d94b, 0, 0x4dbb53681931d94b, 0xf9495ab1548f218a,
    8, 0, 8, 0x7ffffffffffffffe,
};
#endif

#if defined ALL
// From the sketch abs_by_sign_factor.
NOINLINE int32_t algebra_36276177(int32_t x, int32_t y) {
  int32_t t = x > 0;
  int32_t t2 = (int32_t)t;
  int32_t t3 = -t2;
  int32_t t4 = t3 | 1;
  int32_t t5 = (int32_t)t4;
  int32_t t6 = (int32_t)x;
  int32_t t7 = t5 * t6;
  return t7;
}
static const uint64_t algebra_36276177_inputs[] = {
    0xffffffffafbbdc7a, 0, 0x50442386, -2,
    0xffffffff80000000, 0, 0xffffffff80000000, 0x7fffffff,
    -1, 0, 1, 1,
    0, 0, 0, 0,
    0xffffffffadaf106f, 0, 0x5250ef91, 0x2495092a,
    -1, 0, -1, 0x7ffffffe,
    -512, 0, -512, 1,
    0xffffffff80000001, 0, 0x7fffffff, -1,
    0xffffffff80000001, 0, 0xffffffff80000001, 7,
    -1, 0, 1, 0,
    -1, 0, 1, 511,
    -1, 0, 1, 5,
};
#endif

#if defined ALL
// From the sketch abs_by_sign_factor.
NOINLINE int32_t algebra_71459911(int32_t x, int32_t y) {
  int32_t t = y < 0;
  int32_t t2 = -(int32_t)t | 1;
  int32_t t3 = (int32_t)t2;
  int32_t t4 = t3 * (int32_t)x;
  return t4;
}
static const uint64_t algebra_71459911_inputs[] = {
    2, 0, 2, 4,
    0, 0, 0, -1,
    0xffffffff80000001, 0, 0x7fffffff, 0xffffffff80000000,
    0x79a1538d, 0, 0x79a1538d, 1,
    0xffffffff80000000, 0, 0xffffffff80000000, 0,
    0x7fffffff, 0, 0xffffffff80000001, 0xffffffff80000001,
    1, 0, 1, 0x7fffffff,
    -2, 0, -2, 0x7ffffffb,
    -1, 0, -1, 8,
    -1, 0, 1, -2,
    0, 0, 0, 1,
    1, 0, -1, -1,
};
#endif

// From the sketch abs_by_sign_factor.
NOINLINE int32_t algebra_75761899(int32_t x, int32_t y) {
  return (int32_t)(-(int32_t)(x < 0) | 3) * (int32_t)x;
}
static const uint64_t algebra_75761899_inputs[] = {
    3, 0, 1, 2,
    2, 0, -2, 0,
    0, 0, 0, 0xffffffff95427106,
    1, 0, -1, 9,
    24, 0, 8, 2,
    0x7fffffff, 0, 0xffffffff80000001, 0xffffffff80000002,
    9, 0, 3, 4,
    6, 0, 2, 2,
    12, 0, 4, 1,
    0x351e05c8, 0, 0x11b4ac98, 3,
    3, 0, 1, 1,
    27, 0, 9, 8,
};

#if defined ALL
// From the sketch abs_by_sign_factor.
NOINLINE uint32_t algebra_76741860(int32_t x, int32_t y) {
  int32_t t = (int32_t)(x < 0);
  int32_t t2 = -t;
  return (uint32_t)(t2 | 1) * (uint32_t)x;
}
static const uint64_t algebra_76741860_inputs[] = {
    0, 0, 0, 2,
    1, 0, -1, 3,
    3, 0, 3, 0x7fffffff,
    0x5c0b8a28, 0, 0xffffffffa3f475d8, 0xffffffff80000001,
    1, 0, 1, 0,
    0x7fffffff, 0, 0x7fffffff, 0x7fffffff,
    0x80000000, 0, 0xffffffff80000000, 3,
    2, 0, 2, 0xffffffff80000001,
    0x7fffffff, 0, 0xffffffff80000001, 1,
    0x7fffffff, 0, 0x7fffffff, 5,
    35, 0, 35, 1,
    2, 0, -2, 36,
};
#endif

#if defined ALL
// From the sketch abs_by_sign_mask.
NOINLINE int64_t algebra_10955485(int64_t x) {
  int64_t t = x >> 7;
  int64_t m = t;
  int64_t t2 = x + m;
  return t2 ^ m;
}
static const uint64_t algebra_10955485_inputs[] = {
    8, 0, -8,
    9, 0, 9,
    0x73a0d130fee8e43, 0, 0xf8da050ef41e75bd,
    0x31a006313621a100, 0, 0x31600630f5de6100,
    0, 0, 0,
    1, 0, 1,
    0x437897c4d7872d25, 0, 0x437789c3c8851ce3,
    0x44a92022c664ebc6, 0, 0xbc58dfddc25ba542,
    1, 0, -1,
    2, 0, -2,
    56, 0, -56,
    7, 0, -7,
};
#endif

#if defined ALL
// From the sketch abs_by_sign_mask.
NOINLINE int32_t algebra_24164676(int32_t x) {
  int32_t m = x >> 31;
  int32_t t = x + m;
  return t ^ m;
}
static const uint64_t algebra_24164676_inputs[] = {
    5, 0, 5,
    2, 0, -2,
    0, 0, 0,
    1, 0, -1,
    0x7fffffff, 0, 0xffffffff80000001,
    1, 0, 1,
    30, 0, 30,
    0x7fffffff, 0, 0x7fffffff,
    961, 0, 961,
    31, 0, 31,
    0x30475833, 0, 0x30475833,
    6, 0, 6,
};
#endif

#if defined ALL
// From the sketch abs_by_sign_mask.
NOINLINE int64_t algebra_28205643(int64_t x) {
  int64_t t = x >> 62;
  int64_t m = t;
  int64_t t2 = x + m;
  return t2 ^ m;
}
static const uint64_t algebra_28205643_inputs[] = {
    63, 0, -63,
    0, 0, 0,
    0x7ffffffffffffffe, 0, 0x7ffffffffffffffe,
    1, 0, 1,
    0x7fffffffffffffef, 0, 0x8000000000000013,
    9, 0, 9,
    0x437789c3c8851ce5, 0, 0x437789c3c8851ce3,
    1, 0, -1,
    2, 0, -2,
    3906, 0, -3906,
    62, 0, -62,
    6, 0, 6,
};
#endif

#if defined ALL
// From the sketch abs_by_sign_mask.
NOINLINE int64_t algebra_28531666(int64_t x) {
  int64_t t = x >> 63;
  int64_t m = t;
  int64_t t2 = x + m;
  return t2 ^ m;
}
static const uint64_t algebra_28531666_inputs[] = {
    64, 0, -64,
    9, 0, 9,
    0, 0, 0,
    1, 0, 1,
    0x7fffffffffffffff, 0, 0x7fffffffffffffff,
    1, 0, -1,
    6, 0, 6,
    0x7fffffffffffffff, 0, 0x8000000000000001,
    2, 0, -2,
    4032, 0, -4032,
    63, 0, -63,
    0x437789c3c8851ce3, 0, 0x437789c3c8851ce3,
};
#endif

// From the sketch abs_by_sign_mask.
NOINLINE int32_t algebra_61567847(int32_t x) {
  int32_t m = x >> 31;
  return (x - m) ^ m;
}
static const uint64_t algebra_61567847_inputs[] = {
    3, 0, 3,
    1, 0, -3,
    0, 0, -2,
    -1, 0, -1,
    0x7ffffffe, 0, 0xffffffff80000000,
    1, 0, 1,
    0x7fffffff, 0, 0x7fffffff,
    30, 0, 30,
    0, 0, 0,
    9, 0, 9,
    0x7ffffffd, 0, 0xffffffff80000001,
    7, 0, 7,
};

#if defined ALL
// From the sketch abs_by_sign_mask.
NOINLINE uint64_t algebra_75007080(uint64_t x) {
  uint64_t m = x >> 63;
  return (x + m) ^ m;
}
static const uint64_t algebra_75007080_inputs[] = {
    0x8000000000000000, 0, 0x8000000000000000,
    0, 0, 0,
    1, 0, 1,
    0x443826d137fa37e0, 0, 0x443826d137fa37e0,
    0x7fffffffffffffff, 0, 0x7fffffffffffffff,
    5, 0, 5,
    0xffffffff80000003, 0, 0xffffffff80000001,
    -2, 0, -2,
    1, 0, -1,
    -1, 0, -3,
    0xb56324aac16bbde2, 0, 0xb56324aac16bbde2,
    4032, 0, 4032,
};
#endif

#if defined ALL
// From the sketch abs_by_sign_mask.
NOINLINE int32_t algebra_8031095(int32_t x) {
  int32_t m = x >> 30;
  return (x + m) ^ m;
}
static const uint64_t algebra_8031095_inputs[] = {
    3, 0, 3,
    2, 0, -2,
    0x7fffffff, 0, 0xffffffff80000003,
    1, 0, 1,
    0x7ffffffe, 0, 0x7ffffffe,
    0, 0, 0,
    3, 0, -3,
    2, 0, 2,
    0x7ffffffe, 0, 0xffffffff80000002,
    9, 0, 9,
    29, 0, 29,
    7, 0, 7,
};
#endif

#if defined ALL
// From the sketch abs_by_sign_mask.
NOINLINE uint64_t algebra_9891259(uint64_t x) {
  uint64_t t = x >> 63;
  uint64_t m = t;
  uint64_t t2 = x + m;
  return t2 ^ m;
}
static const uint64_t algebra_9891259_inputs[] = {
    -64, 0, -64,
    0, 0, 0,
    1, 0, 1,
    9, 0, 9,
    0x7fffffffffffffff, 0, 0x7fffffffffffffff,
    -61, 0, -63,
    6, 0, 6,
    1, 0, -1,
    -2, 0, -2,
    -1, 0, -3,
    -4032, 0, -4032,
    0x437789c3c8851ce3, 0, 0x437789c3c8851ce3,
};
#endif

#if defined ALL
// From the sketch abs_of_nonnegative.
NOINLINE int32_t algebra_24215478(int32_t x, int32_t y) {
  return abs(x & 127);
}
static const uint64_t algebra_24215478_inputs[] = {
    126, 0, 126, -1,
    0, 0, 0xffffffff80000000, 0,
    127, 0, -1, 127,
    1, 0, 16129, 1,
    1, 0, 0xffffffff80000001, 16128,
    1, 0, 1, 2,
    126, 0, -2, -3,
    0, 0, 0, 16128,
    127, 0, 0x7fffffff, 0x7ffffffe,
    0, 0, 0xffffffff80000000, 16256,
    127, 0, 127, 0xffffffff80000000,
    127, 0, 127, 16129,
};
#endif

#if defined ALL
// From the sketch abs_of_nonnegative.
NOINLINE int32_t algebra_28446255(int32_t x, int32_t y) {
  return abs(x * x);
}
static const uint64_t algebra_28446255_inputs[] = {
    0, 0, 0, 1,
    1, 0, -1, 0,
    36, 0, 6, 6,
    49, 0, 7, -1,
    1, 0, 1, 0xffffffff80000000,
    0, 0, 0, 0,
    1, 0, 1, 0,
    0, 0, 0, 0xffffffffedce77dd,
    0, 0, 0, 5,
    0, 0, 0, -3,
    1, 0, 1, 0x1aed9237,
    4, 0, 2, 0xffffffff80000001,
};
#endif

#if defined ALL
// From the sketch abs_of_nonnegative.
NOINLINE int32_t algebra_30601401(int32_t x, int32_t y) {
  return abs(x % 9);
}
static const uint64_t algebra_30601401_inputs[] = {
    8, 0, 8, -1,
    1, 0, -1, 9,
    0, 0, 9, 0xffffffff80000000,
    3, 0, -3, 0xffffffff80000000,
    2, 0, 0xffffffff80000000, 0,
    1, 0, 1, 1,
    5, 0, 5, 6,
    2, 0, -2, -3,
    0, 0, 0, 4607,
    1, 0, 0x7fffffff, 0x7ffffffe,
    2, 0, 0xffffffff80000000, 90,
    0, 0, 9, 1,
};
#endif

#if defined ALL
// From the sketch abs_of_nonnegative.
NOINLINE int32_t algebra_4337359(int32_t x, int32_t y) {
  return abs((uint8_t)x + (int8_t)y);
}
static const uint64_t algebra_4337359_inputs[] = {
    1, 0, 0, 1,
    12, 0, 6, 6,
    255, 0, -1, 0,
    0, 0, 0x6168c341, 0x7fffffbf,
    1, 0, 1, 0xffffffff80000000,
    1, 0, 0, -1,
    4, 0, 0xffffffff80000000, -4,
    194, 0, 0xfffffffff984ab61, 0xfffffffff984ab61,
    252, 0, -2, 0x7ffffffe,
    190, 0, 0x7fffffff, 0x2f2acbf,
    35, 0, 0, 0xffffffffedce77dd,
    5, 0, 0, 5,
};
#endif

#if defined ALL
// From the sketch abs_of_nonnegative.
NOINLINE int32_t algebra_71567884(int32_t x, int32_t y) {
  return abs(x & -128);
}
static const uint64_t algebra_71567884_inputs[] = {
    0, 0, 0, 0,
    128, 0, -128, -1,
    0x6168c300, 0, 0x6168c341, 1,
    0, 0, 6, 6,
    128, 0, -1, -1,
    0, 0, 1, 0xffffffff80000000,
    0x7fffff80, 0, 0x7fffffff, 0x2f2acbf,
    0x67b5500, 0, 0xfffffffff984ab61, 0xfffffffff984ab61,
    0, 0, 1, 0,
    0x7fffff80, 0, 0x7ffffffe, -128,
    128, 0, -128, 0xffffffffedce77dd,
    128, 0, -128, 5,
};
#endif

#if defined ALL
// From the sketch abs_of_nonnegative.
NOINLINE int32_t algebra_80075523(int32_t x, int32_t y) {
  return abs((x & 63) % y);
}
static const uint64_t algebra_80075523_inputs[] = {
    0, 0, 62, -1,
    63, 0, 63, 0xffffffff80000000,
    1, 0, 0xffffffff80000001, 0xffffffff80000001,
    0, 0, 0xffffffff80000000, 4032,
    2, 0, -2, -3,
    0, 0, -1, 63,
    0, 0, 1, 1,
    0, 0, 0, 2,
    1, 0, 3, -2,
    63, 0, 0x7fffffff, 0x7ffffffe,
    6, 0, 6, 0x7fffffff,
    0, 0, 63, 1,
};
#endif

#if defined ALL
// From the sketch abs_of_widened.
NOINLINE int64_t algebra_75660745(uint64_t x) {
  return llabs((int64_t)x);
}
static const uint64_t algebra_75660745_inputs[] = {
    0x1000000000000, 0, 0xffff000000000000,
    0xffffffffffff, 0, 0xffffffffffff,
    0x7fffffffffffffff, 0, 0x7fffffffffffffff,
    1, 0, 1,
    0, 0, 0,
    4, 0, 4,
    0xffffffffffff, 0, 0xffff000000000001,
    0x1000000000000, 0, 0x1000000000000,
    0x1000000000001, 0, 0x1000000000001,
    7, 0, 7,
    3, 0, -3,
    0x26b90a20c0757b68, 0, 0x26b90a20c0757b68,
};
#endif

#if defined ALL
// From the sketch abs_of_widened.
NOINLINE int64_t algebra_80055376(int16_t x) {
  return abs((int32_t)x);
}
static const uint64_t algebra_80055376_inputs[] = {
    32767, 0, 32767,
    32764, 0, 32764,
    0, 0, 0,
    2, 0, -2,
    32387, 0, -32387,
    3, 0, 3,
    32768, 0, -32768,
    32763, 0, 32763,
    18772, 0, -18772,
    8, 0, 8,
    4, 0, 4,
    32765, 0, 32765,
};
#endif

#if defined ALL
// From the sketch abs_of_widened.
NOINLINE int64_t algebra_94369130(uint16_t x) {
  return llabs((int64_t)x);
}
static const uint64_t algebra_94369130_inputs[] = {
    16, 0, 16,
    3, 0, 3,
    1, 0, 1,
    0, 0, 0,
    65535, 0, 65535,
    32768, 0, 32768,
    59518, 0, 59518,
    65521, 0, 65521,
    32767, 0, 32767,
    15, 0, 15,
    8, 0, 8,
    17, 0, 17,
};
#endif

#if defined ALL
// From the sketch abs_squared.
NOINLINE int64_t algebra_10783736(int16_t x, int16_t y) {
  int64_t a = abs(x);
  int64_t b = abs(x);
  return a * b;
}
static const uint64_t algebra_10783736_inputs[] = {
    0x40000000, 0, -32768, 9860,
    9, 0, -3, -11,
    0, 0, 0, 32766,
    121, 0, 11, -12,
    36, 0, 6, 10,
    0x3fff0001, 0, 32767, 6478,
    144, 0, -12, 7,
    0x40000000, 0, -32768, 2,
    121, 0, 11, -1,
    25, 0, 5, 14169,
    100, 0, 10, 11,
    4, 0, 2, 9,
};
#endif

#if defined ALL
// From the sketch abs_squared.
NOINLINE int64_t algebra_32736609(int16_t x, int16_t y) {
  int64_t a = abs(x);
  int64_t b = abs(y);
  int64_t t = a * b;
  return t;
}
static const uint64_t algebra_32736609_inputs[] = {
    0x267a2cc0, 0, -25408, 25407,
    0, 0, 0, 19214,
    32767, 0, -32767, -1,
    1, 0, 1, 1,
    0, 0, 4, 0,
    0x267a2cc0, 0, 25407, -25408,
    0x40000000, 0, -32768, -32768,
    0x3fff0001, 0, 32767, -32767,
    0x3fff8000, 0, -32768, 32767,
    50812, 0, 2, -25406,
    0x2679c980, 0, 25406, 25408,
    0x2b6c0, 0, 7, 25408,
};
#endif

#if defined ALL
// From the sketch abs_squared.
NOINLINE uint32_t algebra_86428994(int8_t x, int8_t y) {
  uint32_t a = abs(x);
  uint32_t b = abs(x);
  uint32_t t = a * b;
  return t;
}
static const uint64_t algebra_86428994_inputs[] = {
    16384, 0, -128, 0,
    16129, 0, 127, -79,
    1, 0, 1, 127,
    15876, 0, 126, -128,
    7396, 0, -86, 4,
    16129, 0, -127, -128,
    9, 0, 3, -128,
    16384, 0, -128, -128,
    16384, 0, -128, -12,
    15876, 0, 126, 4,
    16129, 0, 127, -127,
    16384, 0, -128, 6,
};
#endif

#if defined ALL
// From the sketch abs_twice.
NOINLINE int64_t algebra_32924108(int32_t x) {
  return abs(abs(x));
}
static const uint64_t algebra_32924108_inputs[] = {
    100, 0, 100,
    0x7fffffff, 0, 0xffffffff80000001,
    101, 0, 101,
    0x7fffffff, 0, 0x7fffffff,
    100, 0, -100,
    102, 0, 102,
    0x7ffffffe, 0, 0x7ffffffe,
    8, 0, 8,
    7, 0, 7,
    0x160b7ae4, 0, 0x160b7ae4,
    101, 0, -101,
    2, 0, 2,
};
#endif

#if defined ALL
// From the sketch abs_twice.
NOINLINE int64_t algebra_36935107(int32_t x) {
  return abs((int32_t)(int16_t)abs(x));
}
static const uint64_t algebra_36935107_inputs[] = {
    7, 0, -7,
    6, 0, 6,
    1, 0, 0x7fffffff,
    0, 0, 0,
    1, 0, -1,
    20713, 0, 0xffffffffb73650e9,
    2, 0, 0x7ffffffe,
    7, 0, 7,
    6, 0, -6,
    8, 0, 8,
    2, 0, 2,
    28201, 0, 0xffffffff86be91d7,
};
#endif

#if defined ALL
// From the sketch abs_twice.
NOINLINE int64_t algebra_53597408(int32_t x) {
  return abs(-(uint64_t)x);
}
static const uint64_t algebra_53597408_inputs[] = {
    0x5c4dba78, 0, 0x5c4dba78,
    65535, 0, 65535,
    1, 0, 1,
    0x7fffffff, 0, 0xffffffff80000001,
    0x2a35282e, 0, 0xffffffffd5cad7d2,
    1, 0, -1,
    0x7fffffff, 0, 0x7fffffff,
    0x7ffffffe, 0, 0x7ffffffe,
    65536, 0, 65536,
    3, 0, -3,
    65534, 0, 65534,
    0x279e4041, 0, 0x279e4041,
};
#endif

#if defined ALL
// From the sketch abs_twice.
NOINLINE int64_t algebra_5473939(int32_t x) {
  return llabs((int64_t)(uint32_t)-x);
}
static const uint64_t algebra_5473939_inputs[] = {
    0xffffff9c, 0, 100,
    0x7fffffff, 0, 0xffffffff80000001,
    0x80000001, 0, 0x7fffffff,
    100, 0, -100,
    101, 0, -101,
    0xffffff9b, 0, 101,
    0xffffff9a, 0, 102,
    0x80000002, 0, 0x7ffffffe,
    0xfffffff8, 0, 8,
    0xfffffff9, 0, 7,
    0xe9f4851c, 0, 0x160b7ae4,
    0xfffffffe, 0, 2,
};
#endif

#if defined ALL
// From the sketch abs_twice.
NOINLINE int64_t algebra_7141997(int32_t x) {
  return abs((int8_t)abs((int16_t)x));
}
static const uint64_t algebra_7141997_inputs[] = {
    7, 0, -7,
    6, 0, 6,
    0, 0, 0xffffffff80000000,
    1, 0, 0x7fffffff,
    7, 0, 7,
    6, 0, -6,
    23, 0, 0xffffffffb73650e9,
    1, 0, -1,
    0, 0, 0,
    1, 0, 0xffffffff80000001,
    8, 0, 8,
    2, 0, 2,
};
#endif

#if defined ALL
// From the sketch abs_twice.
NOINLINE int64_t algebra_75530998(int32_t x) {
  return abs(-x);
}
static const uint64_t algebra_75530998_inputs[] = {
    100, 0, 100,
    0x7fffffff, 0, 0xffffffff80000001,
    101, 0, 101,
    100, 0, -100,
    0x7fffffff, 0, 0x7fffffff,
    101, 0, -101,
    102, 0, 102,
    0x7ffffffe, 0, 0x7ffffffe,
    8, 0, 8,
    7, 0, 7,
    0x160b7ae4, 0, 0x160b7ae4,
    2, 0, 2,
};
#endif

#if defined ALL
// From the sketch add_negated.
NOINLINE int64_t algebra_47586912(int32_t x, int32_t y) {
  int32_t t_ = x + (int32_t)(int32_t)-y;
  return t_ > x;
}
static const uint64_t algebra_47586912_inputs[] = {
    0, 0, 0xffffffffd72a5d3e, 0x28d5a2c2,
    1, 0, 0xffffffffd72a5d3d, 0xffffffffd72a5d3d,
    0, 0, 0x7ffffffe, 5,
    1, 0, 6, 0xffffffffd72a5d3e,
    1, 0, 0x7ffffffe, -1,
    0, 0, 0xffffffffd72a5d3f, 0,
    0, 0, -1, 0x7fffffff,
    0, 0, 0x7fffffff, 0x7ffffffe,
    1, 0, 0xffffffffd72a5d3d, 0xffffffffd72a5d3e,
    0, 0, 5, 0x28d5a2c2,
    0, 0, 0xffffffffd72a5d3e, 3,
    0, 0, 0x7ffffffe, 0x7ffffffe,
};
#endif

#if defined ALL
// From the sketch add_negated.
NOINLINE int64_t algebra_90790521(int32_t x, uint32_t y) {
  int32_t t_ = (int8_t)x + (int32_t)(uint32_t)-y;
  return t_ < 0;
}
static const uint64_t algebra_90790521_inputs[] = {
    0, 0, 0x7fffffff, 0xffffffff,
    1, 0, 0xffffffff80000000, 0x80000000,
    0, 0, 0xffffffffffeaac7f, 0xff6340e9,
    1, 0, 0x79ed61ad, 65536,
    1, 0, 0xffffffff80000002, 3,
    0, 0, 0xffffffffdf47b801, 0,
    1, 0, -1, 1,
    0, 0, 0xffffffffffeaac7f, 0x80000080,
    0, 0, 6, 0xffffffff,
    0, 0, 0xffffffff80000000, 0x80000001,
    0, 0, 0, 0,
    1, 0, 0xffffffffc30d9588, 1,
};
#endif

#if defined ALL
// From the sketch add_negated.
NOINLINE int64_t algebra_93898970(uint64_t x, uint64_t y) {
  uint64_t t_ = x - (uint64_t)(uint64_t)-y;
  int32_t t = t_ < 0;
  return t;
}
static const uint64_t algebra_93898970_inputs[] = {
    0, 0, -128, 128,
    0, 0, 128, 0x682b85563a0af5cf,
    0, 0, 1, 0,
    0, 0, 0, -1,
    0, 0, -3, -3,
    0, 0, 7, 1,
    0, 0, 1, 0x8000000000000000,
    0, 0, 128, -128,
    0, 0, 0x7fffffffffffffff, 0x8000000000000001,
    0, 0, -1, 0,
    0, 0, 0, 0,
    0, 0, 8, 6,
};
#endif

#if defined ALL
// From the sketch add_negated_constant_side.
NOINLINE int32_t algebra_35333672(int32_t x, uint32_t y) {
  uint32_t t = -y;
  int32_t n = t;
  int32_t t_ = x + n;
  return t_;
}
static const uint64_t algebra_35333672_inputs[] = {
    0xffffffff80000001, 0, 0xffffffff80000000, 0xffffffff,
    -2, 0, 3, 5,
    6, 0, 6, 0,
    -1, 0, 0, 1,
    0xffffffff80000000, 0, 0, 0x80000000,
    0, 0, 0x7fffffff, 0x7fffffff,
    -1, 0, 0xffffffff80000000, 0x80000001,
    1, 0, 1, 0,
    -8, 0, -3, 5,
    3, 0, 2, 0xffffffff,
    -2, 0, -1, 1,
    0x7fffffff, 0, 0x7fffffff, 0,
};
#endif

#if defined ALL
// From the sketch add_negated_constant_side.
NOINLINE int32_t algebra_51220114(int32_t x, uint32_t y) {
  int32_t n = -y;
  int32_t t_ = x - n;
  return t_ <= 0;
}
static const uint64_t algebra_51220114_inputs[] = {
    0, 0, 3, 0,
    1, 0, -1, 0x80000001,
    0, 0, 0, 1,
    1, 0, 1, 0xffffffff,
    1, 0, -6, 5,
    0, 0, -1023, 0x80000000,
    0, 0, 0x7ffffffe, 1,
    1, 0, 0xffffffff80000000, 5,
    0, 0, 0x7fffffff, 0xffffffff,
    1, 0, 0xffffffffc4e6bf68, 0,
    1, 0, 0, 0xffffffff,
    1, 0, 1024, 0x80000001,
};
#endif

#if defined ALL
// From the sketch addresses_as_integers.
NOINLINE int64_t algebra_61426872(uint8_t *p, int32_t i, int32_t j) {
  uint8_t *q = p + 4;
  return (int64_t)(intptr_t)((uintptr_t)(q + i) - (uintptr_t)(q));
}
static const uint64_t algebra_61426872_inputs[] = {
    0xdbd44951b538f2e2, 144, 2, 4, -1,
    0x8850b343af1f23c, 34, 3, 0, 1,
    0x1b6fcfac8129c743, 182, 0, -3, 4,
    0x6b96ff27be4f1cad, 39, 2, 3, 1,
    0xedd1341e8ee00e39, 125, 2, 1, 1,
    0x5acc06b8fb030330, 217, 1, -1, 2,
    0x8498eb730fe32c8a, 160, 0, 0, 4,
    0x7cd8920aa4d39802, 134, 3, -3, 0,
    0x9650518c0632b115, 53, 1, 2, 0,
    0xfb932544e12163, 99, 1, 3, 3,
    0x3343eed5356edba2, 233, 3, -3, 0,
    0x6dbf3eb204a71ebe, 236, 0, 2, 4,
};
static const uint64_t algebra_61426872_palette[] = {0xffffffff80000000, 255, 128, 0x7fffffff, 7, 3, 16, 64};
static const struct Array algebra_61426872_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch addresses_as_integers.
NOINLINE int64_t algebra_99208706(int32_t *p, int64_t i, int32_t j) {
  int32_t *q = p + 4;
  return (int64_t)(intptr_t)((uintptr_t)(q) - (uintptr_t)(q + i));
}
static const uint64_t algebra_99208706_inputs[] = {
    0xcedbaa08cfdd9a51, 195, 3, 0, -1,
    0xddc61e5c9abf99c8, 52, 2, -3, -2,
    0x6dbf3eb204a71d88, 188, 2, 2, -2,
    0x9bf6b1c30000007c, 164, 1, -1, 4,
    0x892097572caeca91, 200, 1, 3, -1,
    0x451c3509cbb02b03, 213, 2, 1, -2,
    0xc41281545fcc73ed, 225, 0, -2, 1,
    0xe9c8b683c0a79f32, 239, 3, 0, -1,
    0xef54c11ec304250, 39, 3, 0, 4,
    0x82e15c8835c18717, 3, 3, 0, 4,
    0xf212cfd94a3e8119, 5, 0, -3, -3,
    0x566daf4fc5a2c1d8, 81, 1, 4, -2,
};
static const uint64_t algebra_99208706_palette[] = {17, 0xb141b9e593c859a1, 0x80000000, 0xffffffff80000000, 6, -3, 4, 64};
static const struct Array algebra_99208706_arrays[] = {{a16_i32, 16, I32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch addresses_subtracted.
NOINLINE int64_t algebra_18034483(int64_t i, int64_t j) {
  return a24_i64 + 5 + i == a24_i64 + j;
}
static const uint64_t algebra_18034483_inputs[] = {
    0x9090b80600296ada, 93, 2, 5,
    0xd2ccdc6e038633b0, 10, 1, 6,
    0x3bb0301475f71350, 180, 5, 0,
    0x37165cdd00000000, 188, 4, 1,
    0x1f4bd155dc6e0986, 78, 0, 2,
    0x6a807ac76c8d7fa0, 224, 5, 3,
    0xe275e26cd93df6bb, 21, 7, 2,
    0x1e757f407c13e3ff, 5, 3, 7,
    0x4093db498ecba50c, 214, 1, 4,
    0x5215dd6f57d441d3, 141, 5, 6,
    0x53b6203e254cd0e1, 149, 5, 4,
    0x92338794cc1c001e, 33, 6, 5,
};
static const uint64_t algebra_18034483_palette[] = {0xcb4e4562e153c2a7, 0x8000000000000000, 0xa26041428f6f874e, 0x7fffffffffffffff, 32, -1, 3, 0x8000000000000000};
static const struct Array algebra_18034483_arrays[] = {{a24_i64, 24, I64, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch addresses_subtracted.
NOINLINE int64_t algebra_20005180(int64_t i, int64_t j) {
  return (int64_t)((a24_u32 + 5 + i) - (a24_u32 + 1 + i));
}
static const uint64_t algebra_20005180_inputs[] = {
    0xa64faafe520b6ea4, 49, 7, 0,
    0xd2ccdc6e0386340d, 10, 0, 2,
    0x27e208ca884ab1fc, 18, 2, 2,
    0x1e757f407c13e47b, 5, 1, 7,
    0x4093db498ecba588, 214, 0, 6,
    0x1e757f407c13e47b, 5, 0, 3,
    0x6cb8b8bcf7e61673, 82, 4, 2,
    0x91a63e9bd0286029, 55, 4, 5,
    0x312a050edede8a72, 227, 6, 1,
    0xda137e8551092bf7, 211, 0, 1,
    0xf7cfc6ca04f8096d, 139, 6, 1,
    0x7ac2c51a6e2cba36, 182, 5, 2,
};
static const uint64_t algebra_20005180_palette[] = {-1, -5, -1, 0x7fffffffffffffff, 0xec0344f68b716d9d, -1, 1, 2};
static const struct Array algebra_20005180_arrays[] = {{a24_u32, 24, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch addresses_subtracted.
NOINLINE int64_t algebra_65428105(int64_t i, int64_t j) {
  return (int64_t)((a24_i32 + i) - (a24_i32 + 1 + j));
}
static const uint64_t algebra_65428105_inputs[] = {
    0x6e1d7630b1342329, 36, 7, 5,
    0x8ef354209f75c579, 67, 0, 4,
    0xfdde9bc1bbf2ed19, 170, 6, 1,
    0x77487ff0860045a2, 162, 4, 0,
    0x65cbcc939da58afb, 28, 1, 4,
    0x45876d885ca492c3, 124, 7, 6,
    0x5568445e5cf0805b, 169, 2, 2,
    0xb0eeb2b9129149dd, 62, 3, 0,
    0x7595ffd32ea3c7cf, 226, 5, 6,
    0x24eb3bd1e48bb8b0, 157, 1, 5,
    0xba71710eaf8c4fdf, 173, 0, 1,
    0x805286ee4cae4b86, 31, 0, 2,
};
static const uint64_t algebra_65428105_palette[] = {2, 4096, 2, 0x8000000000000000, 2, -1, 0xffffffff80000000, -2};
static const struct Array algebra_65428105_arrays[] = {{a24_i32, 24, I32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch common_factor.
NOINLINE int64_t algebra_21914807(uint32_t x, uint32_t y, uint32_t k) {
  uint32_t c = k | 1;
  uint32_t t = x * c;
  uint32_t t2 = y * c;
  uint32_t t3 = t + t2;
  uint32_t t_ = t3;
  return t_;
}
static const uint64_t algebra_21914807_inputs[] = {
    0, 0, 0xffffffff, 1, 5,
    5, 0, 3, 2, 0,
    0x80000001, 0, 0, 0x7fffffff, -1,
    0xfffffffc, 0, 0xfffffffe, 0xfffffffe, 0,
    1, 0, 1, 0, 0,
    0x7fffffff, 0, 1, 0x80000000, -1,
    65536, 0, 65535, 1, 1,
    5, 0, 2, 0xffffffff, 5,
    0xfffffffe, 0, 0x7fffffff, 0x7fffffff, 0,
    1, 0, 0x80000000, 0x7fffffff, -1,
    0xffffffff, 0, 0xffff0000, 65535, 1,
    0xfffffff8, 0, 7, 1, -2,
};
#endif

#if defined ALL
// From the sketch common_factor.
NOINLINE int64_t algebra_60744973(int64_t x, int64_t y, int64_t k) {
  int64_t c = k | 1;
  int64_t t_ = x * c - y * c;
  return t_ < 0;
}
static const uint64_t algebra_60744973_inputs[] = {
    1, 0, 0x8000000000000000, -2, 0,
    0, 0, 7, 6, 2,
    1, 0, 0, 0xffffffff80000009, -2,
    0, 0, 1, 1, 1,
    1, 0, 0x7fffffffffffffff, 0x7ffffffffffffffe, -1,
    0, 0, 0x7ffffffffffffffe, 0, 1,
    1, 0, -4, 2, 5,
    0, 0, 0, -1, 2,
    0, 0, 0x7ffffffffffffffe, 0x7ffffffffffffffd, 0,
    0, 0, 2, 2, 1,
    1, 0, 0xef3819d368597553, 0, 5,
    0, 0, 0, 0, 0,
};
#endif

#if defined ALL
// From the sketch common_factor.
NOINLINE int64_t algebra_72938388(int64_t x, int64_t y, int64_t k) {
  int64_t c = k;
  int64_t t = x * c - y * c;
  int64_t t_ = t;
  return t_ < 0;
}
static const uint64_t algebra_72938388_inputs[] = {
    0, 0, 0, 0, -2,
    1, 0, -1, 0x7fffffffffffffff, 1,
    1, 0, 0x4b18bbac51a40b05, 0x4b18bbac51a40b04, -1,
    0, 0, 0, -1, 5,
    0, 0, 6, 0, 2,
    1, 0, 0xd588f2750209e847, 0xaa770d8afdf617b9, -1,
    0, 0, 0, -1, 1,
    1, 0, -16, 3, 5,
    0, 0, 1, 1, 0,
    0, 0, -1, -1, -2,
    1, 0, 0, -1, -1,
    0, 0, 0x8000000000000002, 1, -1,
};
#endif

#if defined ALL
// From the sketch complement_and_one.
NOINLINE uint8_t algebra_21052560(uint8_t x) {
  return (uint8_t)(uint8_t)~x + 1;
}
static const uint64_t algebra_21052560_inputs[] = {
    255, 0, 1,
    2, 0, 254,
    1, 0, 255,
    0, 0, 0,
    3, 0, 253,
    242, 0, 14,
    129, 0, 127,
    22, 0, 234,
    223, 0, 33,
    254, 0, 2,
    248, 0, 8,
    252, 0, 4,
};
#endif

#if defined ALL
// From the sketch complement_and_one.
NOINLINE int64_t algebra_22437894(uint64_t x) {
  return (int64_t)(uint64_t)~x + 1;
}
static const uint64_t algebra_22437894_inputs[] = {
    -3, 0, 3,
    2, 0, -2,
    3, 0, -3,
    1, 0, -1,
    -2, 0, 2,
    0, 0, 0,
    0x9b062c3bf197ce2, 0, 0xf64f9d3c40e6831e,
    0x8000000000000001, 0, 0x7fffffffffffffff,
    -1, 0, 1,
    0x7fffffffffffffff, 0, 0x8000000000000001,
    -5, 0, 5,
    -4, 0, 4,
};
#endif

#if defined ALL
// From the sketch complement_and_one.
NOINLINE uint32_t algebra_22931103(uint32_t x) {
  uint32_t t = ~x;
  uint32_t t2 = (uint32_t)t;
  uint32_t t3 = (uint32_t)t2;
  uint32_t t4 = -t3;
  return t4;
}
static const uint64_t algebra_22931103_inputs[] = {
    0, 0, 0xffffffff,
    513, 0, 512,
    6, 0, 5,
    0xffffffff, 0, 0xfffffffe,
    0x80000000, 0, 0x7fffffff,
    0xdb3ddb60, 0, 0xdb3ddb5f,
    1, 0, 0,
    0xfffffe01, 0, 0xfffffe00,
    2, 0, 1,
    5, 0, 4,
    10, 0, 9,
    9, 0, 8,
};
#endif

#if defined ALL
// From the sketch complement_and_one.
NOINLINE uint64_t algebra_3993336(uint8_t x) {
  return (uint64_t)(uint8_t)~x + 1;
}
static const uint64_t algebra_3993336_inputs[] = {
    255, 0, 1,
    2, 0, 254,
    1, 0, 255,
    256, 0, 0,
    3, 0, 253,
    242, 0, 14,
    129, 0, 127,
    223, 0, 33,
    22, 0, 234,
    254, 0, 2,
    248, 0, 8,
    252, 0, 4,
};
#endif

#if defined ALL
// From the sketch complement_and_one.
NOINLINE uint32_t algebra_80293811(uint32_t x) {
  return (uint32_t)(uint32_t)~x + 1;
}
static const uint64_t algebra_80293811_inputs[] = {
    0xffffffff, 0, 1,
    0, 0, 0,
    3, 0, 0xfffffffd,
    1, 0, 0xffffffff,
    2, 0, 0xfffffffe,
    0xffe00040, 0, 0x1fffc0,
    0x80000001, 0, 0x7fffffff,
    0x1508bd86, 0, 0xeaf7427a,
    0xde34d063, 0, 0x21cb2f9d,
    0xfffffffe, 0, 2,
    0xfffffff8, 0, 8,
    0xfffffffc, 0, 4,
};
#endif

#if defined ALL
// From the sketch complement_and_one.
NOINLINE uint64_t algebra_98924681(uint64_t x) {
  return (uint64_t)(uint64_t)~x + 1;
}
static const uint64_t algebra_98924681_inputs[] = {
    -3, 0, 3,
    2, 0, -2,
    0, 0, 0,
    3, 0, -3,
    1, 0, -1,
    -2, 0, 2,
    0x8000000000000000, 0, 0x8000000000000000,
    0x8000000000000001, 0, 0x7fffffffffffffff,
    0x9b062c3bf197ce2, 0, 0xf64f9d3c40e6831e,
    -1, 0, 1,
    -5, 0, 5,
    -4, 0, 4,
};
#endif

#if defined ALL
// From the sketch complement_as_term.
NOINLINE int64_t algebra_18266533(uint64_t x, uint64_t y) {
  uint64_t c = ~x;
  uint64_t t_ = c + 0ull;
  return t_ > 9;
}
static const uint64_t algebra_18266533_inputs[] = {
    1, 0, 0, 0,
    0, 0, -1, 0,
    0, 0, -2, -2,
    1, 0, -11, 0x2349e2828e358cba,
    1, 0, 4, 0x4000000000000,
    1, 0, 9, -1,
    0, 0, -10, -81,
    1, 0, 1, 9,
    1, 0, 1, -81,
    1, 0, 0, 4,
    1, 0, 1, 0x4000000000000,
    1, 0, 0x3ffffffffffff, 82,
};
#endif

#if defined ALL
// From the sketch complement_as_term.
NOINLINE int64_t algebra_2585638(int32_t x, int32_t y) {
  int32_t c = ~x;
  int32_t t_ = c + y;
  return t_ > 9;
}
static const uint64_t algebra_2585638_inputs[] = {
    0, 0, 65535, 7,
    1, 0, 0xffffffff80000000, -65535,
    1, 0, -10, 4608,
    0, 0, -81, 0xffffffff80000000,
    0, 0, 8, 9,
    0, 0, -1, 0xffffffff80000000,
    1, 0, 0xffffffff80000000, 0,
    0, 0, 9, 9,
    0, 0, 9, 0xffffffff8000009a,
    0, 0, -4, 3,
    1, 0, -2, 88,
    0, 0, 0x7ffffff6, 0x7fffffff,
};
#endif

#if defined ALL
// From the sketch complement_as_term.
NOINLINE int64_t algebra_35225887(uint64_t x, uint64_t y) {
  uint64_t c = ~x;
  uint64_t t_ = c + 5;
  return t_ > 9;
}
static const uint64_t algebra_35225887_inputs[] = {
    0, 0, 0, -5,
    1, 0, 52, 5,
    0, 0, -5, -2,
    1, 0, 9, -1,
    0, 0, -4, 0xbd10024891ac8e35,
    0, 0, 4, 0x4000000000000,
    0, 0, -1, -1,
    0, 0, -2, -2,
    1, 0, 5, 1,
    1, 0, -6, 4,
    0, 0, 1, -2,
    1, 0, -7, -5,
};
#endif

#if defined ALL
// From the sketch complement_as_term.
NOINLINE int64_t algebra_44763920(uint64_t x, uint64_t y) {
  uint64_t c = ~x;
  uint64_t t_ = c + y;
  return t_ > 9;
}
static const uint64_t algebra_44763920_inputs[] = {
    1, 0, 0, -9,
    0, 0, 0xe81bb3cc63ab09cb, 0xe81bb3cc63ab09cc,
    1, 0, 89, 9,
    0, 0, 0x4000000000000, 0x400000000000a,
    1, 0, -2, -2,
    1, 0, 0xffffffff8000000c, -1,
    0, 0, 81, 83,
    0, 0, 0, 9,
    1, 0, 4607, -4608,
    1, 0, 0x4000000000000, 1,
    1, 0, 4607, 0x7fffffffffffffff,
    0, 0, 1, 4,
};
#endif

#if defined ALL
// From the sketch complement_as_term.
NOINLINE int64_t algebra_64057990(uint32_t x, uint32_t y) {
  uint32_t c = ~x;
  uint32_t t_ = c + y;
  int32_t t = t_ > 9;
  return t;
}
static const uint64_t algebra_64057990_inputs[] = {
    1, 0, 9, 5,
    0, 0, 0xfffffffe, 0xffffffff,
    1, 0, 0xffffffff, 10,
    1, 0, 4608, 0x8f614f37,
    0, 0, 0xfffffffb, 5,
    0, 0, 0, 2,
    1, 0, 0x80000000, 1,
    0, 0, 0x7fffffff, 0x80000000,
    1, 0, 0x80001200, 4608,
    1, 0, 0, 0,
    1, 0, 1, 0xffffffff,
    1, 0, 0, 0xfffffff6,
};
#endif

#if defined ALL
// From the sketch complement_as_term.
NOINLINE int64_t algebra_6805250(int64_t x, int64_t y) {
  int64_t t = ~x;
  int64_t c = t;
  int64_t t2 = c + INT64_MIN;
  int64_t t_ = t2;
  int32_t t3 = t_ >= -1;
  return t3;
}
static const uint64_t algebra_6805250_inputs[] = {
    0, 0, -2, 0x7fffffffffffffff,
    1, 0, 0x8000000000000000, 0x3ffffff00000000,
    0, 0, 0x8000000000000001, 0x8000000000000001,
    0, 0, -1, -1,
    0, 0, 0xd7950881262b507c, 0xaf9892ba5cf69d13,
    0, 0, -2, 0x8000000000000000,
    0, 0, 0x8000000000000001, 0x3ffffff00000000,
    0, 0, 0x8000000000000001, 0x8000000000000000,
    0, 0, 0x8000000000000001, -2,
    0, 0, 0x8000000000000001, 0x3ffffff00000001,
    0, 0, 0xfc00000100000000, 0x8000000000000000,
    0, 0, -2, 0x3ffffff00000000,
};
#endif

#if defined ALL
// From the sketch complement_as_term.
NOINLINE int64_t algebra_70419593(uint64_t x, uint64_t y) {
  uint64_t c = ~x;
  uint64_t t_ = c + x;
  return t_ > 9;
}
static const uint64_t algebra_70419593_inputs[] = {
    1, 0, 0, -9,
    1, 0, -2, -2,
    1, 0, 4, 88,
    1, 0, 89, 9,
    1, 0, 0xe81bb3cc63ab09cb, 0xe81bb3cc63ab09cc,
    1, 0, -1, 89,
    1, 0, 0xa3b1f98d29c21510, -3,
    1, 0, 1, 4,
    1, 0, 0, 9,
    1, 0, 0x4000000000000, -1,
    1, 0, 80, 9,
    1, 0, 4607, -4608,
};
#endif

#if defined ALL
// From the sketch complement_of_negation.
NOINLINE int32_t algebra_35121461(int32_t x) {
  int32_t t = x + -2;
  int32_t t2 = (int32_t)(int32_t)t;
  return ~t2;
}
static const uint64_t algebra_35121461_inputs[] = {
    2, 0, -1,
    0xffffffff80000003, 0, 0x7ffffffe,
    3, 0, -2,
    0xffffffff80000002, 0, 0x7fffffff,
    0, 0, 1,
    0x7fffffff, 0, 0xffffffff80000002,
    -2, 0, 3,
    -1, 0, 2,
    4, 0, -3,
    1, 0, 0,
    -7, 0, 8,
    -5, 0, 6,
};
#endif

#if defined ALL
// From the sketch complement_of_negation.
NOINLINE uint64_t algebra_56451335(uint64_t x) {
  uint64_t t = x - 1;
  uint64_t t2 = (uint64_t)t;
  return ~(uint64_t)t2;
}
static const uint64_t algebra_56451335_inputs[] = {
    -2, 0, 2,
    0x3cf8e0c112fb8585, 0, 0xc3071f3eed047a7b,
    0, 0, 0,
    -1, 0, 1,
    0x863a677d98120b37, 0, 0x79c5988267edf4c9,
    2, 0, -2,
    0x8000000000000000, 0, 0x8000000000000000,
    0xffffff0000000800, 0, 0xfffffff800,
    1, 0, -1,
    0x8000000000000001, 0, 0x7fffffffffffffff,
    -3, 0, 3,
    0x43c73d41d3e63e1a, 0, 0xbc38c2be2c19c1e6,
};
#endif

#if defined ALL
// From the sketch complement_of_negation.
NOINLINE int64_t algebra_58660616(uint32_t x) {
  return ~(int64_t)(uint32_t)(x + 0xffffffffu);
}
static const uint64_t algebra_58660616_inputs[] = {
    0xffffffff80000000, 0, 0x80000000,
    0xffffffff00000001, 0, 0xffffffff,
    -1, 0, 1,
    0xffffffff00000000, 0, 0,
    0xffffffff00000002, 0, 0xfffffffe,
    -2, 0, 2,
    0xffffffff80000001, 0, 0x7fffffff,
    -4, 0, 4,
    0xffffffff38bcbf91, 0, 0xc743406f,
    0xffffffffe6a40783, 0, 0x195bf87d,
    -5, 0, 5,
    0xffffffff75141a50, 0, 0x8aebe5b0,
};
#endif

#if defined ALL
// From the sketch complement_of_negation.
NOINLINE uint32_t algebra_96977981(uint32_t x) {
  uint32_t t = ~(uint32_t)(uint32_t)(x - 1);
  return t;
}
static const uint64_t algebra_96977981_inputs[] = {
    0xfffffff7, 0, 9,
    0, 0, 0,
    0xfffffffe, 0, 2,
    0xffffffff, 0, 1,
    2, 0, 0xfffffffe,
    1, 0, 0xffffffff,
    0x80000000, 0, 0x80000000,
    0x822d7504, 0, 0x7dd28afc,
    0x30238eb7, 0, 0xcfdc7149,
    0xa80b7b00, 0, 0x57f48500,
    0xfffffffc, 0, 4,
    0xfffffff9, 0, 7,
};
#endif

#if defined ALL
// From the sketch complement_of_sum.
NOINLINE int64_t algebra_29565025(uint32_t x, uint32_t y) {
  return ~(~x - y);
}
static const uint64_t algebra_29565025_inputs[] = {
    0x80000007, 0, 0x80000000, 7,
    2, 0, 5, 0xfffffffd,
    0xfffffffe, 0, 0, 0xfffffffe,
    0, 0, 0xfffffff8, 8,
    9, 0, 8, 1,
    0xffffffff, 0, 0xfffffff7, 8,
    0x80000000, 0, 1, 0x7fffffff,
    1, 0, 1, 0,
    0x80000008, 0, 8, 0x80000000,
    6, 0, 0xffffffff, 7,
    7, 0, 0xfffffffe, 9,
    8, 0, 9, 0xffffffff,
};
#endif

#if defined ALL
// From the sketch complement_of_sum.
NOINLINE int64_t algebra_41103096(uint32_t x, uint32_t y) {
  return ~(x - (int16_t)y) < 0;
}
static const uint64_t algebra_41103096_inputs[] = {
    0, 0, 0, 0xffff8000,
    0, 0, 0xfffffffe, 0,
    0, 0, 1, 65538,
    0, 0, 0x80000000, 1,
    0, 0, 0xffffffff, 65535,
    0, 0, 32768, 0x7fff7fff,
    0, 0, 0x7fffffff, 0xffffffff,
    0, 0, 0xc106be09, 0xa45b9019,
    0, 0, 5, 0x8528c176,
    0, 0, 0, 0x7fff7fff,
    0, 0, 1, 9,
    0, 0, 32768, 0x80000000,
};
#endif

#if defined ALL
// From the sketch complement_of_sum.
NOINLINE int64_t algebra_79030235(uint64_t x, uint64_t y) {
  return ~(~x + y);
}
static const uint64_t algebra_79030235_inputs[] = {
    0xf0c8a40a7bac18dc, 0, 2, 0xf375bf58453e726,
    0xf375bf58453e727, 0, 0xf375bf58453e725, -2,
    0, 0, -1, -1,
    0x70c8a40a7bac18d8, 0, 0x7fffffffffffffff, 0xf375bf58453e727,
    -3, 0, -2, 1,
    -2, 0, 0xee102ae82f1b1d45, 0xee102ae82f1b1d47,
    -1, 0, 0, 1,
    0xe1914814f75831b4, 0, 0xf0c8a40a7bac18da, 0xf375bf58453e726,
    1, 0, 0, -1,
    0, 0, 0x7fffffffffffffff, 0x7fffffffffffffff,
    0x8f375bf58453e725, 0, 0xf375bf58453e725, 0x8000000000000000,
    0, 0, 1, 1,
};
#endif

#if defined ALL
// From the sketch constant_factor_last.
NOINLINE int32_t algebra_44826648(int32_t x, int32_t y) {
  int32_t t = x * 3;
  int32_t p = t;
  return p * y > 0;
}
static const uint64_t algebra_44826648_inputs[] = {
    0, 0, -1, 1,
    1, 0, 7, 32768,
    0, 0, 0, 1,
    1, 0, 2, 3,
    1, 0, -8, -1,
    0, 0, 1, -2,
    0, 0, 3, 0,
    1, 0, 1, 3,
    0, 0, 0xfffffffff8008001, 3,
    1, 0, 4, 65536,
    1, 0, 1, 2,
    1, 0, -1, -2,
};
#endif

#if defined ALL
// From the sketch constant_factor_last.
NOINLINE int32_t algebra_94267554(int32_t x, int32_t y) {
  int32_t p = x * -1;
  return (p + y) / 8;
}
static const uint64_t algebra_94267554_inputs[] = {
    0xfffffffff0000001, 0, 0x7ffffffe, 0,
    1, 0, -9, 2,
    0, 0, -1, 3,
    -1, 0, 7, -2,
    0xfffffff, 0, 0xffffffff80000002, -1,
    0, 0, 1, 0,
    8192, 0, 0, 65536,
    0, 0, -2, 1,
    0xfffffff, 0, 0xffffffff80000001, -2,
    0xfffffffff6bd5b7a, 0, 0x4a15a432, 32768,
    0, 0, 1, -1,
    0, 0, -1, 2,
};
#endif

#if defined ALL
// From the sketch constant_joins_narrow_sum.
NOINLINE int64_t algebra_41074785(uint8_t x) {
  uint8_t a = x | 1;
  int64_t t = (int64_t)a;
  int64_t t2 = t + 5;
  return t2;
}
static const uint64_t algebra_41074785_inputs[] = {
    260, 0, 254,
    6, 0, 0,
    10, 0, 4,
    134, 0, 128,
    132, 0, 127,
    260, 0, 255,
    14, 0, 9,
    150, 0, 145,
    6, 0, 1,
    12, 0, 6,
    12, 0, 7,
    218, 0, 212,
};
#endif

#if defined ALL
// From the sketch constant_joins_narrow_sum.
NOINLINE int64_t algebra_54905307(uint32_t x) {
  uint32_t a = x & 63;
  return (uint64_t)a + 5;
}
static const uint64_t algebra_54905307_inputs[] = {
    16, 0, 0x6c54edcb,
    9, 0, 4,
    6, 0, 1,
    5, 0, 0,
    11, 0, 0xffffffc6,
    10, 0, 5,
    68, 0, 0xffffffff,
    34, 0, 0xd44e1a1d,
    5, 0, 0x80000000,
    68, 0, 0x7fffffff,
    68, 0, 319,
    17, 0, 0xac773c0c,
};
#endif

#if defined ALL
// From the sketch constant_joins_narrow_sum.
NOINLINE int64_t algebra_97589624(uint32_t x) {
  uint32_t a = x & 63;
  return (uint64_t)a + -1;
}
static const uint64_t algebra_97589624_inputs[] = {
    6, 0, 7,
    -1, 0, 0,
    3, 0, 4,
    0, 0, 1,
    1, 0, 0xffffffc2,
    8, 0, 0xb2c05689,
    62, 0, 0xffffffff,
    62, 0, 0x7fffffff,
    -1, 0, 0x80000000,
    29, 0, 0xe6080cde,
    38, 0, 0xbf52cf67,
    62, 0, 4031,
};
#endif

#if defined ALL
// From the sketch constant_leaves_narrow_sum.
NOINLINE int64_t algebra_33445254(int32_t x) {
  int32_t a = x + 3;
  int64_t b = a;
  int64_t c = b + -3;
  return c > 9;
}
static const uint64_t algebra_33445254_inputs[] = {
    1, 0, 28,
    0, 0, -4,
    0, 0, 1,
    0, 0, 0xffffffff80000001,
    0, 0, 9,
    0, 0, 0xffffffff80000000,
    0, 0, 0,
    0, 0, -3,
    0, 0, -1,
    0, 0, -2,
    1, 0, 0x7ffffffc,
    1, 0, 10,
};
#endif

#if defined ALL
// From the sketch constant_leaves_narrow_sum.
NOINLINE int64_t algebra_35701641(int32_t x) {
  int32_t a = x + 3;
  uint64_t b = a;
  uint64_t c = b + 0xffffffffffffffffull;
  return c > 9;
}
static const uint64_t algebra_35701641_inputs[] = {
    0, 0, 4,
    1, 0, -3,
    0, 0, 7,
    0, 0, -2,
    1, 0, 0xffffffff80000000,
    1, 0, -5,
    1, 0, -4,
    0, 0, -1,
    0, 0, 1,
    1, 0, 0x7ffffffc,
    0, 0, 3,
    1, 0, 8,
};
#endif

#if defined ALL
// From the sketch constant_leaves_narrow_sum.
NOINLINE int64_t algebra_51621171(uint32_t x) {
  uint32_t a = x - 3;
  uint64_t b = a;
  uint64_t c = b + 0xffffffffffffffffull;
  return c;
}
static const uint64_t algebra_51621171_inputs[] = {
    0xfffffffb, 0, 0xffffffff,
    -1, 0, 3,
    0xfffffffc, 0, 0,
    0, 0, 4,
    1, 0, 5,
    0xfffffffe, 0, 2,
    0x3bdf60d6, 0, 0x3bdf60da,
    0xfffffffa, 0, 0xfffffffe,
    0xfffffff3, 0, 0xfffffff7,
    0xfffffffd, 0, 1,
    0x7ffffffb, 0, 0x7fffffff,
    5, 0, 9,
};
#endif

#if defined ALL
// From the sketch constants_beyond_the_limit.
NOINLINE int64_t algebra_171694(int64_t x) {
  int64_t d = 0x7fffffffffffffffll - x;
  int64_t t_ = d + 9;
  int64_t t = -x;
  int64_t t2 = -0x7fffffffffffffffll - t;
  int64_t e = t2;
  int64_t t3 = -9 - e;
  int64_t u = t3;
  return t_ > 0;
}
static const uint64_t algebra_171694_inputs[] = {
    1, 0, 100,
    1, 0, 0x7fffffff,
    1, 0, 9,
    1, 0, 10,
};
#endif

#if defined ALL
// From the sketch constants_beyond_the_limit.
NOINLINE int64_t algebra_17439201(int64_t x) {
  int64_t d = 0x7fffffffffffffffll - x;
  int64_t t_ = d + 9;
  int64_t t = -x;
  int64_t t2 = -0x7fffffffffffffffll - t;
  int64_t e = t2;
  int64_t t3 = -9 - e;
  int64_t u = t3;
  return u > 0;
}
static const uint64_t algebra_17439201_inputs[] = {
    1, 0, 100,
    1, 0, 0x7fffffff,
    1, 0, 9,
    1, 0, 10,
};
#endif

#if defined ALL
// From the sketch constants_beyond_the_limit.
NOINLINE int64_t algebra_75310285(int32_t x) {
  int32_t d = -9 - x;
  int32_t t_ = 0x7fffffff - -d;
  int32_t e = 5 - -x;
  int32_t u = -9 - e;
  return t_ < 0;
}
static const uint64_t algebra_75310285_inputs[] = {
    0, 0, 10,
    0, 0, 9,
    0, 0, 100,
};
#endif

#if defined ALL
// From the sketch constants_gathered.
NOINLINE int64_t algebra_30065143(uint64_t x) {
  uint64_t t_ = (uint64_t)(x - 5) + 5ull;
  return t_;
}
static const uint64_t algebra_30065143_inputs[] = {
    -1, 0, -1,
    4, 0, 4,
    5, 0, 5,
    0, 0, 0,
    1, 0, 1,
    -159, 0, -159,
    -2, 0, -2,
    6, 0, 6,
    10, 0, 10,
    0x6fd3f7545af53577, 0, 0x6fd3f7545af53577,
    25, 0, 25,
    160, 0, 160,
};
#endif

#if defined ALL
// From the sketch constants_gathered.
NOINLINE int64_t algebra_43903821(int64_t x) {
  int64_t t = x + -0x7fffffffffffffffll;
  int64_t t2 = (int64_t)t;
  int64_t t3 = t2 - 0x4000000000000000ll;
  int64_t t_ = t3;
  return t_ > (int64_t)x;
}
static const uint64_t algebra_43903821_inputs[] = {
    0, 0, 0x7fffffffffffffff,
    0, 0, 0x4000000000000000,
    0, 0, 0x3fffffffffffffff,
    0, 0, 0x7ffffffffffffffe,
    0, 0, 0x4000000000000001,
    0, 0, 0x5f71d321952000e5,
    0, 0, 0x400000007ffffffe,
    0, 0, 0x7ee3a6432a4001cb,
};
#endif

#if defined ALL
// From the sketch constants_gathered.
NOINLINE int64_t algebra_77391060(int32_t x) {
  uint32_t t_ = (uint32_t)(x - 0x40000000) + -0x40000000;
  return t_ / 2;
}
static const uint64_t algebra_77391060_inputs[] = {
    0x20000000, 0, 0xffffffffc0000000,
    0x7fffffff, 0, 0x7fffffff,
    0x4fffffff, 0, 0x1fffffff,
    0x60000000, 0, 0x40000000,
    0x40000000, 0, 0,
    0x5fffffff, 0, 0x3fffffff,
    0x20000000, 0, 0xffffffffc0000001,
    0x3fffffff, 0, -1,
    0x60000000, 0, 0x40000001,
    0x7fffffff, 0, 0x7ffffffe,
    0x40000000, 0, 1,
    0x40000002, 0, 4,
};
#endif

#if defined ALL
// From the sketch constants_gathered_about_negation.
NOINLINE int64_t algebra_16721366(int64_t x) {
  uint64_t d = 0x7fffffffffffffffll - x;
  uint64_t t_ = d - 0x7fffffffffffffffull;
  return t_ > 8;
}
static const uint64_t algebra_16721366_inputs[] = {
    1, 0, 0x1000000000000000,
    0, 0, 0,
    1, 0, 0x7fffffffffffffff,
    1, 0, 1,
    1, 0, 0x7ffffffffffffffe,
    1, 0, 9,
    1, 0, 256,
    1, 0, 6,
    1, 0, 8,
    1, 0, 7,
    1, 0, 0x2000000000000001,
    1, 0, 0xfffffff7fffffff,
};
#endif

// From the sketch constants_gathered_about_negation.
NOINLINE int64_t algebra_17145679(int32_t x) {
  int32_t d = -0x7ffffffe - x;
  int32_t t_ = 0x7ffffffc - d;
  return t_ > 7;
}
static const uint64_t algebra_17145679_inputs[] = {
    1, 0, 0xffffffff80000000,
    1, 0, 0xffffffff80000001,
    1, 0, 0xffffffff80000002,
    1, 0, 0xffffffff80000004,
};

#if defined ALL
// From the sketch constants_gathered_about_negation.
NOINLINE int64_t algebra_88621301(uint32_t x) {
  uint32_t d = 0xfffffffcu - x;
  uint32_t t_ = d - 2u;
  return t_ > 0;
}
static const uint64_t algebra_88621301_inputs[] = {
    1, 0, 7,
    0, 0, 0xfffffffa,
    1, 0, 0xfffffff9,
    1, 0, 0,
    1, 0, 0xfffffffb,
    1, 0, 0xfffffffc,
    1, 0, 0x7ffffffd,
    1, 0, 0x80000000,
    1, 0, 0xfffffffd,
    1, 0, 0xffffffff,
    1, 0, 0x7ffffffb,
    1, 0, 8,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch conversion_through_real.
NOINLINE int64_t algebra_21059060(uint16_t x) {
  return (uint16_t)(double)(x | 1);
}
static const uint64_t algebra_21059060_inputs[] = {
    1, 0, 1,
    44413, 0, 44413,
    127, 0, 127,
    32767, 0, 32767,
    65535, 0, 65534,
    1, 0, 0,
    3, 0, 2,
    32769, 0, 32768,
    65535, 0, 65535,
    49407, 0, 49406,
    7, 0, 7,
    65409, 0, 65409,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch conversion_through_real.
NOINLINE int64_t algebra_32381421(int16_t x) {
  return (int16_t)(float)(x | 1);
}
static const uint64_t algebra_32381421_inputs[] = {
    -32767, 0, -32767,
    127, 0, 127,
    1, 0, 0,
    -1, 0, -2,
    32767, 0, 32767,
    3, 0, 2,
    1, 0, 1,
    -32767, 0, -32768,
    -1, 0, -1,
    -21123, 0, -21123,
    -16129, 0, -16130,
    7, 0, 7,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch conversion_through_real.
NOINLINE int64_t algebra_3411883(uint32_t x) {
  return (uint32_t)(float)(x | 1);
}
static const uint64_t algebra_3411883_inputs[] = {
    1, 0, 1,
    0xad7dee00, 0, 0xad7dedcf,
    32767, 0, 32767,
    0x80000000, 0, 0x7fffffff,
    0x79209a00, 0, 0x79209a34,
    1, 0, 0,
    0x80000000, 0, 0x80000000,
    0xc0fe3100, 0, 0xc0fe3159,
    3, 0, 2,
    7, 0, 7,
    0xffff8000, 0, 0xffff8001,
    32769, 0, 32768,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch conversion_through_real.
NOINLINE int64_t algebra_36585166(int16_t x) {
  return (int64_t)(double)(x | 1);
}
static const uint64_t algebra_36585166_inputs[] = {
    3, 0, 2,
    -32767, 0, -32767,
    1, 0, 1,
    -1, 0, -2,
    3, 0, 3,
    -1, 0, -1,
    1, 0, 0,
    32767, 0, 32767,
    -32767, 0, -32768,
    -3, 0, -3,
    129, 0, 128,
    127, 0, 126,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch conversion_through_real.
NOINLINE int64_t algebra_40554177(uint32_t x) {
  return (int64_t)(double)(x | 1);
}
static const uint64_t algebra_40554177_inputs[] = {
    3, 0, 2,
    1, 0, 1,
    0xffffffff, 0, 0xfffffffe,
    0xfffffffd, 0, 0xfffffffd,
    0x7fffffff, 0, 0x7fffffff,
    3, 0, 3,
    0xffffffff, 0, 0xffffffff,
    1, 0, 0,
    0x80000001, 0, 0x80000000,
    32769, 0, 32768,
    32767, 0, 32766,
    7, 0, 7,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch conversion_through_real.
NOINLINE int64_t algebra_5661040(int64_t x) {
  return (int64_t)(double)(x | 1);
}
static const uint64_t algebra_5661040_inputs[] = {
    -1, 0, -2,
    0x7830567da89c3800, 0, 0x7830567da89c37be,
    1, 0, 1,
    0x8000000000000000, 0, 0x8000000000000001,
    3, 0, 3,
    -1, 0, -1,
    1, 0, 0,
    0x8000000000000000, 0, 0x8000000000000000,
    0xfffff7ffffffffff, 0, 0xfffff7ffffffffff,
    0xb4e6063808c31400, 0, 0xb4e6063808c312ff,
    3, 0, 2,
    0x80000000001, 0, 0x80000000001,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch conversion_through_real.
NOINLINE int64_t algebra_80249559(int32_t x) {
  return (int32_t)(double)(x | 1);
}
static const uint64_t algebra_80249559_inputs[] = {
    0xffffffff80000001, 0, 0xffffffff80000001,
    32767, 0, 32767,
    1, 0, 0,
    0x7fffffff, 0, 0x7fffffff,
    -1, 0, -2,
    3, 0, 2,
    1, 0, 1,
    0xffffffff80000001, 0, 0xffffffff80000000,
    -1, 0, -1,
    0xffffffffad7dedcf, 0, 0xffffffffad7dedcf,
    0xffffffffc0fe3159, 0, 0xffffffffc0fe3159,
    7, 0, 7,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch conversion_through_real.
NOINLINE int64_t algebra_97946328(int16_t x) {
  int32_t t = x | 1;
  double t2 = (double)t;
  int16_t t3 = (int16_t)t2;
  return t3;
}
static const uint64_t algebra_97946328_inputs[] = {
    31975, 0, 31975,
    -23645, 0, -23646,
    1, 0, 0,
    -1, 0, -1,
    32767, 0, 32766,
    -32767, 0, -32767,
    -32767, 0, -32768,
    32767, 0, 32767,
    1, 0, 1,
    7, 0, 6,
    5, 0, 4,
    5, 0, 5,
};
#endif

#if defined ALL
// From the sketch conversions_in_a_row.
NOINLINE int64_t algebra_38635849(int8_t x) {
  return (int64_t)(uint32_t)x;
}
static const uint64_t algebra_38635849_inputs[] = {
    0xfffffffe, 0, -2,
    127, 0, 127,
    1, 0, 1,
    58, 0, 58,
    0xfffffffd, 0, -3,
    0xffffffff, 0, -1,
    59, 0, 59,
    0xffffff80, 0, -128,
    0xffffffc4, 0, -60,
    8, 0, 8,
    126, 0, 126,
    60, 0, 60,
};
#endif

#if defined ALL
// From the sketch conversions_in_a_row.
NOINLINE int64_t algebra_56527586(uint8_t x) {
  return (int32_t)(int32_t)x;
}
static const uint64_t algebra_56527586_inputs[] = {
    0, 0, 0,
    64, 0, 64,
    255, 0, 255,
    1, 0, 1,
    254, 0, 254,
    127, 0, 127,
    193, 0, 193,
    65, 0, 65,
    128, 0, 128,
    2, 0, 2,
    7, 0, 7,
    63, 0, 63,
};
#endif

#if defined ALL
// From the sketch conversions_in_a_row.
NOINLINE int64_t algebra_82672763(int32_t x) {
  int64_t t = (int64_t)(int32_t)x;
  return t;
}
static const uint64_t algebra_82672763_inputs[] = {
    1, 0, 1,
    -128, 0, -128,
    7, 0, 7,
    128, 0, 128,
    -1, 0, -1,
    -3, 0, -3,
    0xffffffff80000000, 0, 0xffffffff80000000,
    0x7fffffff, 0, 0x7fffffff,
    127, 0, 127,
    -2, 0, -2,
    6, 0, 6,
    129, 0, 129,
};
#endif

#if defined ALL
// From the sketch conversions_in_a_row.
NOINLINE int64_t algebra_97018945(int8_t x) {
  return (uint64_t)(int32_t)x;
}
static const uint64_t algebra_97018945_inputs[] = {
    12, 0, 12,
    13, 0, 13,
    -11, 0, -11,
    -12, 0, -12,
    1, 0, 1,
    127, 0, 127,
    -128, 0, -128,
    8, 0, 8,
    6, 0, 6,
    11, 0, 11,
    -13, 0, -13,
    -2, 0, -2,
};
#endif

// From the sketch converted_terms_cancel.
NOINLINE int64_t algebra_39238263(int64_t x, int64_t y, int64_t z) {
  int16_t t = (int16_t)y;
  int64_t t2 = x + t;
  int32_t a = t2;
  int32_t b = x;
  int32_t d = a - b;
  int32_t t3 = d > 0;
  return t3;
}
static const uint64_t algebra_39238263_inputs[] = {
    0, 0, 1, 0x7ffffffffffffffe, 0x7fffffffff00,
    1, 0, 0, 5, 0x7fffffffff01,
    0, 0, -1, 0x7fffffffffffffff, 9,
    0, 0, 0x8000000000000001, 0, 0,
    1, 0, 0x7ffffffffffffffe, 1, 0x8000000000000001,
    0, 0, 0x7fff7fffff01, 0x7fffffffff01, 0x7ffffffffffffffe,
    1, 0, 0xe5472db9eb485b0f, 0x19b6d22bb0657e5c, 0x7fffffffff00,
    0, 0, 0, 0x8000000000000000, 1,
    0, 0, -1, -2, -1,
    0, 0, 0xffff800000000100, 0x7ffffffffffffffe, 0,
    0, 0, 0x8000000000000000, 0, 1,
    0, 0, 0x7fffffffffffffff, -1, 0x8000000000000001,
};

#if defined ALL
// From the sketch converted_terms_cancel.
NOINLINE int64_t algebra_4601639(int64_t x, int64_t y, int64_t z) {
  int16_t t = (int16_t)y;
  int64_t t2 = x + t;
  uint64_t a = t2;
  uint64_t b = x;
  uint64_t d = a - b;
  int32_t t3 = d > 0;
  return t3;
}
static const uint64_t algebra_4601639_inputs[] = {
    1, 0, 1, 0x7ffffffffffffffe, 0x7fffffffff00,
    0, 0, 0x8000000000000001, 0, 0,
    1, 0, 0x7ffffffffffffffe, 1, 0x8000000000000001,
    1, 0, 0, 5, 0x7fffffffff01,
    1, 0, -1, 0x7fffffffffffffff, 9,
    1, 0, 0x7fffffffff01, 0x80007fffffffff01, 0x7fffffffff00,
    1, 0, 0xffffffff80000002, 6, 0x7fffffffff01,
    0, 0, 0, 0x8000000000000000, 1,
    0, 0, 0x8000000000000000, 0, 1,
    1, 0, 0x7fffffffffffffff, -1, 0x8000000000000001,
    1, 0, -1, -2, -1,
    1, 0, 7, 8, 9,
};
#endif

#if defined ALL
// From the sketch converted_terms_cancel.
NOINLINE int64_t algebra_48443227(int32_t x, int32_t y, int32_t z) {
  int32_t t = x + y;
  uint64_t a = t;
  uint64_t b = y;
  uint64_t d = b - a;
  return d < 0;
}
static const uint64_t algebra_48443227_inputs[] = {
    0, 0, 5, 1, 4,
    0, 0, 0, 0x3ffff, 8,
    0, 0, 0xfffffffffffbffff, 0xfffffffffffc0000, 7,
    0, 0, 0xfffffffffffc0000, 0x40000, 0x18cc1884,
    0, 0, 1, 0xffffffffad680281, 5,
    0, 0, -1, 0x40000, 0,
    0, 0, 0x7ffffffe, 1, 0,
    0, 0, 0xffffffff80000001, -1, -1,
    0, 0, 0, 1, 3,
    0, 0, 1, -2, 0x40000,
    0, 0, 0xffffffff80000000, 0x40001, 0x3ffff,
    0, 0, 0x3ffff, 0xffffffff80000000, 0x40000,
};
#endif

// From the sketch converted_terms_cancel.
NOINLINE int64_t algebra_54600269(int64_t x, int64_t y, int64_t z) {
  int16_t t = (int16_t)y;
  int64_t t2 = x + t;
  int64_t a = t2;
  int64_t b = x;
  int64_t d = a - b;
  int32_t t3 = d > 0;
  return t3;
}
static const uint64_t algebra_54600269_inputs[] = {
    0, 0, 1, 0x7ffffffffffffffe, 0x7fffffffff00,
    1, 0, 0, 5, 0x7fffffffff01,
    0, 0, 0x8000000000000001, 0, 0,
    0, 0, -1, 0x7fffffffffffffff, 9,
    1, 0, 0x7ffffffffffffffe, 1, 0x8000000000000001,
    0, 0, 0x7fffffffff01, 0x80007ffffffffe03, 0x7ffffffffffffffe,
    1, 0, 0xffffffff80000002, 6, 0x7fffffffff01,
    0, 0, 0, 0x8000000000000000, 1,
    0, 0, 0x8000000000000000, 0, 1,
    0, 0, 0x7fffffffffffffff, -1, 0x8000000000000001,
    0, 0, -1, -2, -1,
    1, 0, 7, 8, 9,
};

#if defined ALL
// From the sketch converted_terms_cancel.
NOINLINE int64_t algebra_5646830(int32_t x, int32_t y, int32_t z) {
  int32_t t = x + y;
  int16_t a = t;
  int16_t b = y;
  int16_t d = b - a;
  return d < 0;
}
static const uint64_t algebra_5646830_inputs[] = {
    1, 0, 5, 1, 4,
    0, 0, 0xfffffffffffbffff, 0xfffffffffffc0000, 7,
    0, 0, 0xffffffffbf41818a, 4, 0x40000,
    0, 0, 0, 0x3ffff, 8,
    1, 0, 1, -2, 0x40000,
    1, 0, 0xffffffff80000001, -1, -1,
    0, 0, 0, 1, 3,
    1, 0, 10, 1, 4,
    0, 0, 0xfffffffffffc0000, 0x40000, 0x18cc1884,
    0, 0, 0x4c4ce241, 0x40000, 0x40001,
    1, 0, 1, 0xffffffffad680283, 5,
    0, 0, 0x7ffffffe, 1, 0,
};
#endif

#if defined ALL
// From the sketch converted_terms_cancel.
NOINLINE int64_t algebra_71166786(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t t = x + y;
  int16_t a = t;
  int16_t b = y;
  int16_t d = b - a;
  return d < 0;
}
static const uint64_t algebra_71166786_inputs[] = {
    1, 0, 5, 1, 4,
    0, 0, 0xfffbffff, 0xfffc0000, 7,
    0, 0, 0, 0x3ffff, 8,
    0, 0, 0xbf41818a, 4, 0x40000,
    1, 0, 1, 0xfffffffe, 0x40000,
    1, 0, 0xfffc0002, 0x3ffff, 8,
    0, 0, 0xffffffff, 1, 0,
    1, 0, 0x72f81422, 0x72f81423, 0xffffffff,
    0, 0, 0x80000000, 0x80040001, 0x3ffff,
    0, 0, 0x4c4ce241, 0x40000, 0x40001,
    0, 0, 0xfffc0000, 0x80040000, 0x18cc1884,
    1, 0, 0x40001, 0xffffffff, 0,
};
#endif

#if defined ALL
// From the sketch converted_terms_cancel.
NOINLINE int64_t algebra_85344494(int64_t x, int64_t y, int64_t z) {
  int64_t t = x + y;
  int16_t a = t;
  int16_t b = y;
  int16_t d = a - b;
  return d > 0;
}
static const uint64_t algebra_85344494_inputs[] = {
    1, 0, 2, 1, 2,
    0, 0, 0, -1, 0x7fffffffffffffff,
    0, 0, 0xcf32075d9b29cf70, 0xcf32075d9b29cf70, 0x8000000000000001,
    0, 0, 0x7fffffff, 0x689dd0d2734c349f, 1,
    1, 0, 0x8000000000000001, 0, -3,
    1, 0, 8, -7, 1,
    0, 0, 0, 0, 0x7fffffffffffffff,
    1, 0, 3, 0, -1,
    0, 0, -1, 0x63fd447c5cf3ee5a, 0x63fd447c5cf3ee59,
    0, 0, 0, 0x7fffffffffffffff, -1,
    0, 0, 0x8000000000000000, 0, -3,
    0, 0, 0xcf32075d9b29cf70, 0xed961618d17d6e50, 0x8000000000000001,
};
#endif

#if defined ALL
// From the sketch converted_terms_cancel.
NOINLINE int64_t algebra_86258145(uint64_t x, uint64_t y, uint64_t z) {
  int16_t t = (int16_t)y;
  uint64_t t2 = x + t;
  int16_t a = t2;
  int16_t b = x;
  int16_t d = a - b;
  int32_t t3 = d > 0;
  return t3;
}
static const uint64_t algebra_86258145_inputs[] = {
    0, 0, 1, -2, 0x7fffffffff00,
    1, 0, 0, 5, 0x7fffffffff01,
    0, 0, 0x7fffffffffffffff, -1, 1,
    1, 0, 0x8000000000000000, 1, 1,
    0, 0, 0, 0, 1,
    0, 0, 0xc7cd4e8e8e8dd07b, 0xffffffff7ffffffd, 0xc7cd4e8e8e8dd07b,
    1, 0, -2, 0xffff800000000100, 0x7fffffffffffffff,
    1, 0, 7, 8, 9,
    0, 0, 256, 0x7fffffffff01, -3,
    0, 0, 0x7fffffffffffffff, 0x80000000, 1,
    0, 0, 1, 0, 0,
    0, 0, -1, 0x7fffffffffffffff, 9,
};
#endif

#if defined ALL
// From the sketch difference_scaled_back.
NOINLINE int64_t algebra_20863216(uint64_t *p, uint64_t *q) {
  return ((int64_t)(int64_t)((p) - (q)) - 2) * 3ll;
}
static const uint64_t algebra_20863216_inputs[] = {
    0x93e591f9c0cd9f6, 54, 1, 3,
    0x4a7835e801537964, 215, 3, 1,
    0xedf6f2a36d59928e, 106, 1, 0,
    0xbf348ddee792b0b1, 46, 2, 3,
    0x52aa660f0b1cc4b4, 180, 3, 3,
    0x4ccaffeef3b2ef24, 163, 0, 3,
    0xedf6f2a36d5991d4, 106, 1, 2,
    0xf02c3ced4ed15a69, 90, 2, 3,
    0x67e406c6a0175a9d, 40, 0, 2,
    0xf02c3ced4ed15ac6, 90, 0, 0,
    0x61d4caf7901f7ae5, 171, 0, 0,
    0xc9a46080c8129bc0, 164, 1, 1,
};
static const uint64_t algebra_20863216_palette[] = {8, 3, 0xcaa078569a868a8e, -2, 0x7fffffffffffffff, -4, 12, 0x6d2809c2af036de1};
static const struct Array algebra_20863216_arrays[] = {{a16_u64, 16, U64, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch difference_scaled_back.
NOINLINE int64_t algebra_24668009(uint32_t *p, uint32_t *q) {
  uint64_t t = (uint64_t)(int64_t)((p) - (q)) + 3;
  return t * 4ull;
}
static const uint64_t algebra_24668009_inputs[] = {
    0x52c41d52e129ad73, 222, 2, 1,
    0x7471ae37d5ed91d3, 133, 0, 3,
    0xc6db42c0c51fd10a, 82, 2, 0,
    0xe9c8b683c0a79fae, 239, 1, 3,
    0x8234df56fa744073, 54, 3, 0,
    0xea0e69a251084122, 204, 1, 1,
    0x8199698471cefa6f, 76, 2, 3,
    0x549cd3f7443495cc, 219, 3, 2,
    0x75072a32af0511fe, 27, 1, 0,
    0x4413e348cb410ad, 190, 2, 1,
    0x8007f65902f1b1d7, 156, 0, 0,
    0x11dfac77529339ec, 70, 3, 2,
};
static const uint64_t algebra_24668009_palette[] = {4, 0x7fffffff, 0x49e6b272, 17, -3, 3, 0, 1};
static const struct Array algebra_24668009_arrays[] = {{a16_u32, 16, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch difference_scaled_back.
NOINLINE int64_t algebra_41603027(uint64_t *p, uint64_t *q) {
  return ((int64_t)(int64_t)((p) - (q)) - 2) * 8ll;
}
static const uint64_t algebra_41603027_inputs[] = {
    0x3539dcdec24130ac, 121, 1, 0,
    0x425e6a45f396f93b, 167, 3, 1,
    0x3e3e08d822dcd96, 179, 3, 0,
    0x9a2bf0ebf8d7c090, 115, 2, 3,
    0xb71fe56e61a5cba1, 181, 3, 3,
    0x4f2f17568d3d10db, 86, 1, 3,
    0xc9a46080c8129a8a, 92, 0, 0,
    0x95b789651d0561c8, 205, 0, 0,
    0xbf348ddee792aee0, 46, 2, 3,
    0x31f0bf805a655c69, 29, 1, 2,
    0x2536b4aeef1ce16c, 189, 2, 1,
    0x6802f09184993828, 195, 3, 2,
};
static const uint64_t algebra_41603027_palette[] = {8, 1, 0x7fffffffffffffff, 0x7fffffffffffffff, 0x97c043b8de588c6d, 1, 1, -2};
static const struct Array algebra_41603027_arrays[] = {{a16_u64, 16, U64, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch disjoint_multiples.
NOINLINE uint64_t algebra_31339648(uint64_t x) {
  uint64_t a = x & 255;
  return (a << 8) ^ a;
}
static const uint64_t algebra_31339648_inputs[] = {
    57054, 0, 0x8e96933362e150de,
    0, 0, 0x8000000000000000,
    2313, 0, 9,
    257, 0, 1,
    63736, 0, 2040,
    1799, 0, 0xe8e47fc24001c407,
    65535, 0, 0x7fffffffffffffff,
    0, 0, 0,
    65535, 0, -1,
    1285, 0, 5,
    65535, 0, 255,
    1799, 0, 7,
};
#endif

// From the sketch disjoint_multiples.
NOINLINE uint32_t algebra_4172340(uint32_t x) {
  uint32_t a = x & 511;
  return (a * 0x10100) | (a << 1);
}
static const uint64_t algebra_4172340_inputs[] = {
    0x27274e, 0, 0x969d7e27,
    0, 0, 0,
    65794, 0, 1,
    0x80810, 0, 8,
    0x1020302, 0, 0x200ff01,
    0x200fffe, 0, 0xffffffff,
    0x17b7af4, 0, 0x8683997a,
    0x200fffe, 0, 0x7fffffff,
    0, 0, 0x80000000,
    0x1c5c788, 0, 0x32007c4,
    0x1010200, 0, 0x200ff00,
    0x30306, 0, 3,
};

#if defined ALL
// From the sketch disjoint_multiples.
NOINLINE uint32_t algebra_4860038(uint32_t x) {
  uint32_t a = x & 255;
  return (a * 8) ^ (a * 2);
}
static const uint64_t algebra_4860038_inputs[] = {
    1548, 0, 510,
    0, 0, 0xffffff00,
    10, 0, 1,
    54, 0, 7,
    90, 0, 0xfffffe09,
    20, 0, 2,
    0, 0, 0,
    1542, 0, 0x7fffffff,
    1542, 0, 0xffffffff,
    30, 0, 64771,
    80, 0, 0x7a7e7908,
    1542, 0, 65535,
};
#endif

#if defined ALL
// From the sketch disjoint_multiples.
NOINLINE int32_t algebra_68916396(int32_t x) {
  int32_t a = x & 255;
  return (a << 8) ^ (a << 1);
}
static const uint64_t algebra_68916396_inputs[] = {
    2064, 0, 8,
    0, 0, 0,
    65278, 0, -1,
    258, 0, 0xffffffff80000001,
    59340, 0, 0xfffffffff7d20ee6,
    0, 0, 0xffffffff80000000,
    65278, 0, 0x7fffffff,
    258, 0, 1,
    2322, 0, 9,
    31992, 0, 0x5c17b87c,
    516, 0, 2,
    1548, 0, 6,
};
#endif

#if defined ALL
// From the sketch disjoint_multiples.
NOINLINE uint32_t algebra_8228475(uint32_t x) {
  uint32_t a = x & 511;
  return (a << 8) ^ (a << 1);
}
static const uint64_t algebra_8228475_inputs[] = {
    2064, 0, 8,
    0, 0, 0,
    0x1fcfe, 0, 0xffffffff,
    258, 0, 1,
    59340, 0, 0xf7d20ee6,
    0x1faf2, 0, 0xfffffff9,
    2322, 0, 9,
    0, 0, 0x80000000,
    31992, 0, 0x5c17b87c,
    516, 0, 2,
    1548, 0, 6,
    0x1fdfc, 0, 0xfffffffe,
};
#endif

#if defined ALL
// From the sketch disjoint_multiples.
NOINLINE uint32_t algebra_88278425(uint32_t x) {
  uint32_t a = x & 1023;
  return (a << 8) ^ (a << 1);
}
static const uint64_t algebra_88278425_inputs[] = {
    2064, 0, 8,
    0, 0, 0,
    0x3f8fe, 0, 0xffffffff,
    258, 0, 1,
    0x2e3cc, 0, 0xf7d20ee6,
    0x3fef2, 0, 0xfffffff9,
    2322, 0, 9,
    0, 0, 0x80000000,
    31992, 0, 0x5c17b87c,
    516, 0, 2,
    1548, 0, 6,
    0x3f9fc, 0, 0xfffffffe,
};
#endif

#if defined ALL
// From the sketch distance_to_next_multiple.
NOINLINE uint32_t algebra_17023404(uint32_t x, uint32_t y) {
  uint32_t t = y / x;
  uint32_t t2 = 1 + t;
  uint32_t t3 = x * t2;
  uint32_t t4 = t3 - x;
  return t4;
}
static const uint64_t algebra_17023404_inputs[] = {
    0, 0, 7, 6,
    0xfffffffe, 0, 2, 0xfffffffe,
    0xffffffff, 0, 0xffffffff, 0xffffffff,
    2, 0, 1, 2,
    0x75eb6b81, 0, 3, 0x75eb6b83,
    0xffffffff, 0, 1, 0xffffffff,
    0, 0, 0x80000000, 0x7fffffff,
    0, 0, 1, 0,
    0, 0, 0x7fffffff, 10,
    0x80000000, 0, 0x80000000, 0x80000000,
    0, 0, 0x80000005, 0x7fffffff,
    0xfffffff5, 0, 7, 0xfffffffb,
};
#endif

#if defined ALL
// From the sketch distance_to_next_multiple.
NOINLINE int32_t algebra_17123381(int32_t x, int32_t y) {
  int32_t t = y / x;
  int32_t t2 = x * (1 + t);
  int32_t t3 = t2 - y;
  return t3;
}
static const uint64_t algebra_17123381_inputs[] = {
    4, 0, 5, 1,
    3, 0, 2, 0xffffffff80000001,
    -1, 0, -1, -2,
    1, 0, 8, 0x2b0cf78f,
    -1, 0, -1, 2,
    0xffffffff80000000, 0, 0xffffffff80000000, 0,
    2, 0, 2, -2,
    1, 0, 1, 0xffffffff80000000,
    -3, 0, -3, 9,
    1, 0, 1, 1,
    0xffffffff80000004, 0, 0xffffffff80000006, 2,
    -1, 0, -1, 0,
};
#endif

#if defined ALL
// From the sketch distance_to_next_multiple.
NOINLINE uint32_t algebra_54945935(uint32_t x, uint32_t y) {
  return x * (2 + y / x) - y;
}
static const uint64_t algebra_54945935_inputs[] = {
    0x8ec15720, 0, 0xc760ab90, 0,
    2, 0, 1, 1,
    0x3fffd801, 0, 0x1ffffc00, 0xffffffff,
    2, 0, 1, 0xfffffffe,
    2, 0, 1, 0x7fffffff,
    6, 0, 3, 9,
    0xffffffff, 0, 0xfffffffe, 0xfffffffd,
    4, 0, 3, 8,
    0xfffffffd, 0, 0xffffffff, 1,
    0x2aaaaaae, 0, 0xd5555557, 0x80000000,
    4, 0, 2, 0,
    7, 0, 4, 5,
};
#endif

#if defined ALL
// From the sketch divide_by_converted_shift.
NOINLINE uint64_t algebra_12352861(uint32_t x, int32_t n) {
  return (uint64_t)x / (uint64_t)(1 << n);
}
static const uint64_t algebra_12352861_inputs[] = {
    0, 0, 2, 30,
    1, 0, 1, 0,
    4, 0, 9, 1,
    0, 0, 0, 3,
    0x58ef7327, 0, 0xb1dee64e, 1,
    2, 0, 0x80000000, 30,
    83040, 0, 0xa2302d2d, 15,
    0x3fffffff, 0, 0x7fffffff, 1,
    0, 0, 1, 30,
    0, 0, 5, 15,
    0, 0, 2, 7,
    0, 0, 1, 1,
};
#endif

#if defined ALL
// From the sketch divide_by_converted_shift.
NOINLINE uint64_t algebra_27242059(uint32_t x, int32_t n) {
  return (uint64_t)x / (uint64_t)(int32_t)(1u << n);
}
static const uint64_t algebra_27242059_inputs[] = {
    0, 0, 2, 30,
    1, 0, 1, 0,
    0, 0, 0, 31,
    4, 0, 9, 1,
    0x58ef7327, 0, 0xb1dee64e, 1,
    2, 0, 0x80000000, 30,
    83040, 0, 0xa2302d2d, 15,
    0, 0, 1, 30,
    0, 0, 5, 15,
    0, 0, 2, 7,
    0, 0, 8, 31,
    0, 0, 1, 1,
};
#endif

#if defined ALL
// From the sketch divide_by_converted_shift.
NOINLINE uint64_t algebra_31605060(uint64_t x, int32_t n) {
  return (uint64_t)x / (uint64_t)(1u << n);
}
static const uint64_t algebra_31605060_inputs[] = {
    0, 0, 129, 30,
    0x7fffffffffffffff, 0, 0x7fffffffffffffff, 0,
    0x100000000000000, 0, 0x8000000000000000, 7,
    0, 0, 2, 31,
    0x7fffffffffffffc0, 0, -127, 1,
    0x1fffffffffffffff, 0, -1, 3,
    0, 0, 1, 15,
    0, 0, 0, 3,
    -3, 0, -3, 0,
    0, 0, 2, 30,
    0xee098aad7b7ddf5, 0, 0x7704c556bdbeefad, 3,
    0, 0, 3, 30,
};
#endif

#if defined ALL
// From the sketch divide_by_converted_shift.
NOINLINE uint64_t algebra_4817328(int32_t x, int32_t n) {
  return (uint64_t)x / (uint64_t)(1u << n);
}
static const uint64_t algebra_4817328_inputs[] = {
    0, 0, 2, 30,
    1, 0, 1, 0,
    0x1ffffffff0000000, 0, 0xffffffff80000000, 3,
    0x7fffffffd8ef7327, 0, 0xffffffffb1dee64e, 1,
    0, 0, 0, 31,
    0, 0, 5, 15,
    0x3fffffffe, 0, 0xffffffff80000001, 30,
    0x7fffffffffffffff, 0, -2, 1,
    0, 0, 1, 30,
    0, 0, 2, 7,
    0, 0, 8, 31,
    0, 0, 1, 1,
};
#endif

#if defined ALL
// From the sketch divide_by_converted_shift.
NOINLINE uint64_t algebra_76200049(uint16_t x, int32_t n) {
  return (uint64_t)x / (uint64_t)(1u << n);
}
static const uint64_t algebra_76200049_inputs[] = {
    0, 0, 2, 30,
    1, 0, 1, 0,
    0, 0, 0, 31,
    4, 0, 9, 1,
    22767, 0, 45534, 1,
    0, 0, 32768, 30,
    0, 0, 65533, 31,
    0, 0, 1, 30,
    0, 0, 5, 15,
    0, 0, 2, 7,
    0, 0, 2, 31,
    0, 0, 1, 1,
};
#endif

#if defined ALL
// From the sketch divide_by_converted_shift.
NOINLINE uint64_t algebra_82602878(uint32_t x, int32_t n) {
  return (uint64_t)x / (uint64_t)(1u << n);
}
static const uint64_t algebra_82602878_inputs[] = {
    0, 0, 2, 30,
    1, 0, 1, 0,
    0, 0, 0, 31,
    4, 0, 9, 1,
    0x58ef7327, 0, 0xb1dee64e, 1,
    2, 0, 0x80000000, 30,
    83040, 0, 0xa2302d2d, 15,
    0, 0, 1, 30,
    0, 0, 5, 15,
    0, 0, 2, 7,
    0, 0, 8, 31,
    0, 0, 1, 1,
};
#endif

#if defined ALL
// From the sketch divide_by_converted_shift.
NOINLINE uint64_t algebra_98932940(uint32_t x, int32_t n) {
  return (uint64_t)x / (uint64_t)(uint8_t)(1 << n);
}
static const uint64_t algebra_98932940_inputs[] = {
    1, 0, 1, 0,
    0, 0, 2, 7,
    4, 0, 9, 1,
    0, 0, 0, 3,
    0x58ef7327, 0, 0xb1dee64e, 1,
    0x10000000, 0, 0x80000000, 3,
    0x3fffffff, 0, 0x7fffffff, 1,
    0xffffffff, 0, 0xffffffff, 0,
    0, 0, 1, 1,
    0x1fffffff, 0, 0xfffffffe, 3,
    0, 0, 2, 3,
    0, 0, 1, 3,
};
#endif

#if defined ALL
// From the sketch divide_by_flag.
NOINLINE uint32_t algebra_23504844(uint32_t x, uint32_t y) {
  uint32_t d = y > 5;
  return x % d;
}
static const uint64_t algebra_23504844_inputs[] = {
    0, 0, 2, 33,
    0, 0, 7, 6,
    0, 0, 0xfffffffd, 0xfffffffe,
    0, 0, 0x7fffffff, 0x7fffffff,
    0, 0, 0, 0x80000000,
    0, 0, 0xffffffe0, 0xffffffe1,
    0, 0, 1, 0xffffffff,
    0, 0, 0xffffffff, 0x7fffffff,
    0, 0, 0x80000000, 0x7fffffff,
    0, 0, 0xfffffffe, 32,
    0, 0, 0, 32,
    0, 0, 9, 0xfffffffd,
};
#endif

#if defined ALL
// From the sketch divide_by_flag.
NOINLINE uint32_t algebra_4006255(uint32_t x, uint32_t y) {
  uint32_t d = -(y & 1);
  return x % d;
}
static const uint64_t algebra_4006255_inputs[] = {
    2, 0, 2, 1,
    9, 0, 9, 0xfffffffd,
    0, 0, 0, 0xffffffff,
    0x7fffffff, 0, 0x7fffffff, 0x7fffffff,
    1, 0, 1, 9,
    0xfffffffe, 0, 0xfffffffe, 0xbf4df331,
    0x80000000, 0, 0x80000000, 0x7fffffff,
    0xfffffffd, 0, 0xfffffffd, 1,
    0, 0, 0xffffffff, 1,
    8, 0, 8, 1,
    2, 0, 2, 0xffffffff,
    0, 0, 0, 1,
};
#endif

#if defined ALL
// From the sketch divide_by_flag.
NOINLINE uint32_t algebra_48177493(uint32_t x, uint32_t y) {
  uint32_t d = y & 1;
  return x % d;
}
static const uint64_t algebra_48177493_inputs[] = {
    0, 0, 2, 1,
    0, 0, 9, 0xfffffffd,
    0, 0, 0, 0xffffffff,
    0, 0, 0x7fffffff, 0x7fffffff,
    0, 0, 1, 9,
    0, 0, 0xffffffff, 1,
    0, 0, 0xfffffffe, 0xbf4df331,
    0, 0, 0x80000000, 0x7fffffff,
    0, 0, 0xfffffffd, 1,
    0, 0, 8, 1,
    0, 0, 2, 0xffffffff,
    0, 0, 0, 1,
};
#endif

#if defined ALL
// From the sketch divide_by_flag.
NOINLINE uint32_t algebra_61975279(uint32_t x, uint32_t y) {
  uint32_t d = y & 3;
  return x % d;
}
static const uint64_t algebra_61975279_inputs[] = {
    0, 0, 2, 9,
    1, 0, 0xfffffffd, 0xfffffffe,
    2, 0, 0x80000000, 0x7fffffff,
    0, 0, 0xffffffff, 1,
    0, 0, 9, 0xfffffffd,
    1, 0, 1, 0xffffffff,
    0, 0, 2, 2,
    0, 0, 0, 3,
    0, 0, 0xfffffffe, 0xfffffffe,
    1, 0, 0x7fffffff, 0x7fffffff,
    0, 0, 5, 1,
    1, 0, 1, 7,
};
#endif

#if defined ALL
// From the sketch divide_by_flag.
NOINLINE int32_t algebra_99854915(int32_t x, int32_t y) {
  int32_t d = y & 1;
  return x % d;
}
static const uint64_t algebra_99854915_inputs[] = {
    0, 0, 2, 1,
    0, 0, 3, 9,
    0, 0, -2, -3,
    0, 0, 0, 0x7fffffff,
    0, 0, 2, -1,
    0, 0, -1, 3,
    0, 0, 0xffffffff80000000, 0xffffffff80000001,
    0, 0, 1, 1,
    0, 0, 0x7fffffff, 0x352d3b15,
    0, 0, 2, 3,
    0, 0, 9, -1,
    0, 0, 6, 9,
};
#endif

#if defined ALL
// From the sketch divide_by_minus_one.
NOINLINE int32_t algebra_16750497(int32_t x) {
  int32_t d = -2;
  return x / d;
}
static const uint64_t algebra_16750497_inputs[] = {
    0, 0, 1,
    -3, 0, 6,
    1, 0, -2,
    0x3fffffff, 0, 0xffffffff80000001,
    -1, 0, 3,
    0x40000000, 0, 0xffffffff80000000,
    0, 0, -1,
    -26, 0, 52,
    0xffffffffc0000001, 0, 0x7fffffff,
    -1, 0, 2,
    -25, 0, 51,
    0x394aeab1, 0, 0xffffffff8d6a2a9d,
};
#endif

#if defined ALL
// From the sketch divide_by_minus_one.
NOINLINE int32_t algebra_25634360(int32_t x) {
  int32_t d = -2;
  return x % d;
}
static const uint64_t algebra_25634360_inputs[] = {
    -1, 0, -1,
    0, 0, -65536,
    1, 0, 1,
    0, 0, 65536,
    1, 0, 65535,
    1, 0, 0x7fffffff,
    0, 0, 0xffffffff80000000,
    -1, 0, -3,
    0, 0, 0,
    0, 0, -2,
    1, 0, 5,
    0, 0, 2,
};
#endif

#if defined ALL
// From the sketch divide_by_minus_one.
NOINLINE uint32_t algebra_38555266(uint32_t x) {
  uint32_t d = -1;
  return x % d;
}
static const uint64_t algebra_38555266_inputs[] = {
    0x80000000, 0, 0x80000000,
    0, 0, 0xffffffff,
    1, 0, 1,
    32, 0, 32,
    0xfffffffe, 0, 0xfffffffe,
    5, 0, 5,
    0xffffffe1, 0, 0xffffffe1,
    0, 0, 0,
    2, 0, 2,
    31, 0, 31,
    7, 0, 7,
    0xf1649d98, 0, 0xf1649d98,
};
#endif

#if defined ALL
// From the sketch divide_by_own_magnitude.
NOINLINE int64_t algebra_18689855(int64_t x) {
  uint64_t t = (uint64_t)x;
  uint64_t t2 = -t;
  int64_t t3 = (int64_t)t2;
  int64_t t4 = t3 / x;
  return t4;
}
static const uint64_t algebra_18689855_inputs[] = {
    -1, 0, 9,
    1, 0, 0x8000000000000000,
    -1, 0, 0x8000000000000001,
    -1, 0, 8,
    -1, 0, -8,
    -1, 0, -1,
    -1, 0, 0xbcb0eef9ec8b19ab,
    -1, 0, 0x7fffffffffffffff,
    -1, 0, 0x46855869c0998c8f,
    -1, 0, 5,
    -1, 0, 0x7ffffffffffffffe,
    -1, 0, 7,
};
#endif

#if defined ALL
// From the sketch divide_by_own_magnitude.
NOINLINE uint32_t algebra_49071242(uint32_t x) {
  uint32_t t = -x / x;
  return t;
}
static const uint64_t algebra_49071242_inputs[] = {
    0x1c71c71b, 0, 9,
    0, 0, 0xffffffff,
    0x19999998, 0, 10,
    1, 0, 0x80000000,
    0xffffffff, 0, 1,
    0, 0, 0xfffffff7,
    0, 0, 0xfffffff8,
    1, 0, 0x7fffffff,
    0x1fffffff, 0, 8,
    0x55555554, 0, 3,
    0x24924923, 0, 7,
    0, 0, 0xfffffff6,
};
#endif

#if defined ALL
// From the sketch divide_by_own_magnitude.
NOINLINE int32_t algebra_97951785(int32_t x) {
  return x / abs((int32_t)x);
}
static const uint64_t algebra_97951785_inputs[] = {
    -1, 0, -234,
    1, 0, 235,
    1, 0, 0x7fffffff,
    -1, 0, -1,
    1, 0, 236,
    -1, 0, 0xffffffff80000001,
    1, 0, 1,
    1, 0, 0x7ffffffe,
    1, 0, 0x4d76d83a,
    -1, 0, -235,
    -1, 0, -236,
    -1, 0, 0xffffffffab383f7f,
};
#endif

#if defined ALL
// From the sketch divide_by_own_magnitude.
NOINLINE int32_t algebra_98119344(int32_t x) {
  return -x / x;
}
static const uint64_t algebra_98119344_inputs[] = {
    -1, 0, 16384,
    -1, 0, -16385,
    -1, 0, -16384,
    -1, 0, 0x7fffffff,
    -1, 0, -1,
    -1, 0, 0xffffffff80000001,
    -1, 0, 3,
    -1, 0, -16383,
    -1, 0, 6,
    -1, 0, 5,
    -1, 0, 0xffffffff8b387f6d,
    -1, 0, -3,
};
#endif

#if defined ALL
// From the sketch divide_by_shifted_one.
NOINLINE uint32_t algebra_19062565(uint32_t x, int32_t n) {
  return x / (1u << n);
}
static const uint64_t algebra_19062565_inputs[] = {
    1, 0, 0xfffffffe, 31,
    0, 0, 1, 2,
    0xffffffff, 0, 0xffffffff, 0,
    0x1ffffff, 0, 0xfffffffd, 7,
    0x7fffffff, 0, 0xfffffffe, 1,
    2, 0, 8, 2,
    0, 0, 0, 7,
    1, 0, 5, 2,
    0xee6d26d9, 0, 0xee6d26d9, 0,
    0xffffff, 0, 0x7fffffff, 7,
    0, 0, 1, 7,
    1, 0, 0xffffffff, 31,
};
#endif

#if defined ALL
// From the sketch divide_by_shifted_one.
NOINLINE uint32_t algebra_30729660(uint32_t x, int32_t n) {
  return (x & 0x7fffffff) / (1u << n);
}
static const uint64_t algebra_30729660_inputs[] = {
    0, 0, 0xfffffffe, 31,
    1, 0, 5, 2,
    0x7fffffff, 0, 0xffffffff, 0,
    0, 0, 0x80000001, 1,
    0, 0, 0, 7,
    0x57ada3, 0, 0x2bd6d1da, 7,
    1, 0, 0x7fffffff, 30,
    0, 0, 1, 31,
    2, 0, 8, 2,
    0, 0, 0x80000000, 31,
    0, 0, 2, 7,
    0, 0, 0xffffffff, 31,
};
#endif

#if defined ALL
// From the sketch divide_by_shifted_one.
NOINLINE uint32_t algebra_35796403(uint32_t x, int32_t n) {
  return (1u << n) / x;
}
static const uint64_t algebra_35796403_inputs[] = {
    0, 0, 0xffffffff, 30,
    0x80000000, 0, 1, 31,
    0, 0, 255, 0,
    0x20000000, 0, 2, 30,
    0, 0, 0xbe935b44, 1,
    0, 0, 0xd494aec3, 1,
    0, 0, 0x80000000, 1,
    0x71c71c7, 0, 9, 30,
    1, 0, 0x588e0c2a, 31,
    0, 0, 0xffffffff, 1,
    0, 0, 0x8678529c, 31,
    4, 0, 1, 2,
};
#endif

#if defined ALL
// From the sketch divide_by_shifted_one.
NOINLINE int32_t algebra_68667039(int32_t x, int32_t n) {
  return x / (1 << n);
}
static const uint64_t algebra_68667039_inputs[] = {
    0, 0, 1, 7,
    -1, 0, -1, 0,
    1, 0, 5, 2,
    0x3fffffff, 0, 0x7ffffffe, 1,
    0xffffffffff000000, 0, 0xffffffff80000000, 7,
    0xffffffffee6d26d9, 0, 0xffffffffee6d26d9, 0,
    0xfffffffffff0ef58, 0, 0xfffffffff877abe8, 7,
    2, 0, 8, 2,
    0x1fffffff, 0, 0x7fffffff, 2,
    0, 0, 0, 1,
    0, 0, 1, 2,
    0, 0, 1, 30,
};
#endif

#if defined ALL
// From the sketch divide_by_shifted_one.
NOINLINE uint32_t algebra_9032536(uint32_t x, int32_t n) {
  return x / (3u << n);
}
static const uint64_t algebra_9032536_inputs[] = {
    1, 0, 0xfffffffe, 31,
    0, 0, 5, 2,
    0x4f79b79d, 0, 0xee6d26d9, 0,
    0, 0, 65536, 30,
    0x2aaaaaaa, 0, 0xfffffffe, 1,
    1, 0, 0xffffffff, 31,
    0, 0, 0, 7,
    0, 0, 1, 30,
    0, 0, 7, 7,
    0, 0, 0, 2,
    0xa5a51d, 0, 0xf877abe8, 7,
    0, 0, 3, 30,
};
#endif

#if defined ALL
// From the sketch divide_masked.
NOINLINE int32_t algebra_58976286(int32_t x) {
  int32_t t = x & 8;
  int32_t t2 = (int32_t)t;
  int32_t t3 = t2 / -8;
  return t3;
}
static const uint64_t algebra_58976286_inputs[] = {
    0, 0, -2048,
    -1, 0, 9,
    0, 0, 0xffffffff80000000,
    -1, 0, 72,
    -1, 0, 0x7fffffff,
    -1, 0, -4097,
    0, 0, 1,
    -1, 0, -1,
    -1, 0, -2,
    0, 0, 3,
    0, 0, 257,
    -1, 0, 8,
};
#endif

// From the sketch divide_masked.
NOINLINE int32_t algebra_60147471(int32_t x) {
  int32_t t = x & -12;
  int32_t t2 = (int32_t)t;
  int32_t t3 = t2 / 12;
  return t3;
}
static const uint64_t algebra_60147471_inputs[] = {
    4096, 0, 49152,
    0xfffffffff5555556, 0, 0xffffffff80000000,
    -1, 0, -2,
    0, 0, 3,
    0xaaaaaa9, 0, 0x7fffffff,
    -341, 0, -4095,
    0, 0, 1,
    -1, 0, -1,
    -1, 0, -11,
    341, 0, 4097,
    -11, 0, -132,
    0, 0, 8,
};

#if defined ALL
// From the sketch divide_masked.
NOINLINE int64_t algebra_60742444(int64_t x) {
  return (int64_t)(x & -8) / 8;
}
static const uint64_t algebra_60742444_inputs[] = {
    7, 0, 57,
    0, 0, 4,
    -2, 0, -9,
    0xf000000000000000, 0, 0x8000000000000000,
    -9, 0, -70,
    -1, 0, -1,
    0xfffffffffffffff, 0, 0x7fffffffffffffff,
    0, 0, 1,
    0, 0, 0,
    1, 0, 8,
    8, 0, 70,
    0, 0, 3,
};
#endif

#if defined ALL
// From the sketch divide_masked.
NOINLINE int16_t algebra_65903129(int64_t x) {
  return (int16_t)(x & -8) / 8;
}
static const uint64_t algebra_65903129_inputs[] = {
    -1, 0, -1,
    0, 0, 0,
    1, 0, 8,
    -9, 0, -71,
    59, 0, 0x827f9739209101dc,
    8, 0, 71,
    0, 0, 0x8000000000000000,
    0, 0, 1,
    -2, 0, -9,
    -1, 0, 0x7fffffffffffffff,
    -1, 0, -8,
    0, 0, 0xffffffff80000000,
};
#endif

// From the sketch divide_masked.
NOINLINE int32_t algebra_67984136(int32_t x) {
  int32_t t = x & -4;
  int32_t t2 = (int32_t)t;
  int32_t t3 = t2 / 8;
  return t3;
}
static const uint64_t algebra_67984136_inputs[] = {
    256, 0, 2048,
    0xfffffffff0000000, 0, 0xffffffff80000000,
    0, 0, -2,
    0, 0, 3,
    0xfffffff, 0, 0x7fffffff,
    0xfffffffff527f8a5, 0, 0xffffffffa93fc527,
    1, 0, 8,
    -1, 0, -8,
    0, 0, 1,
    0, 0, -1,
    0, 0, -3,
    32, 0, 257,
};

#if defined ALL
// From the sketch divide_masked.
NOINLINE uint32_t algebra_78349078(uint32_t x) {
  return (uint32_t)(x & -8) / 8;
}
static const uint64_t algebra_78349078_inputs[] = {
    0x13d92e5c, 0, 0x9ec972e2,
    0xfffffff, 0, 0x7fffffff,
    0, 0, 3,
    0x10000000, 0, 0x80000000,
    1, 0, 8,
    0x1ffffffe, 0, 0xfffffff7,
    0, 0, 0,
    0x1fffffff, 0, 0xffffffff,
    0x1fffffe0, 0, 0xffffff00,
    0, 0, 4,
    0x1fffffff, 0, 0xfffffffe,
    9, 0, 72,
};
#endif

#if defined ALL
// From the sketch divide_masked.
NOINLINE int64_t algebra_8411087(int64_t x) {
  return (int64_t)(x & -12) / 12;
}
static const uint64_t algebra_8411087_inputs[] = {
    -1, 0, -1,
    0, 0, 0,
    12, 0, 155,
    0xf555555555555556, 0, 0x8000000000000000,
    -13, 0, -155,
    0xaaaaaaaaaaaaaa9, 0, 0x7fffffffffffffff,
    0, 0, 12,
    -1, 0, -12,
    0, 0, 1,
    0xf58aa1ef6d616ad2, 0, 0x827f9739209101dc,
    0xfffffffff5555556, 0, 0xffffffff80000000,
    0xfdd7106195ea8d5b, 0, 0xe614c49306fea04b,
};
#endif

#if defined ALL
// From the sketch divide_masked.
NOINLINE int32_t algebra_93034682(int32_t x) {
  return (int32_t)(x & -8) / 8;
}
static const uint64_t algebra_93034682_inputs[] = {
    0xfffffff, 0, 0x7ffffffe,
    -1, 0, -3,
    0xfffffffff0000000, 0, 0xffffffff80000000,
    0, 0, 3,
    1, 0, 8,
    0xfffffff, 0, 0x7fffffff,
    -1, 0, -1,
    -32, 0, -256,
    256, 0, 2048,
    -9, 0, -65,
    -1, 0, -7,
    0xfffffffffacf1e12, 0, 0xffffffffd678f091,
};
#endif

#if defined ALL
// From the sketch divide_masked.
NOINLINE int32_t algebra_9480252(int32_t x) {
  int32_t t = x & -16;
  int32_t t2 = (int32_t)t;
  int32_t t3 = t2 / 8;
  return t3;
}
static const uint64_t algebra_9480252_inputs[] = {
    256, 0, 2048,
    0xfffffffff0000000, 0, 0xffffffff80000000,
    0, 0, 3,
    -2, 0, -2,
    -2, 0, -15,
    0xffffffe, 0, 0x7fffffff,
    0, 0, 1,
    -2, 0, -1,
    32, 0, 257,
    -16, 0, -120,
    0, 0, 8,
    0, 0, 5,
};
#endif

#if defined ALL
// From the sketch divide_masked.
NOINLINE int64_t algebra_9705776(int64_t x) {
  return (int64_t)(x & INT64_MIN) / INT64_MIN;
}
static const uint64_t algebra_9705776_inputs[] = {
    0, 0, 9,
    1, 0, 0x8000000000000000,
    0, 0, 0x7ffffffffffffffe,
    0, 0, 0x7fffffffffffffff,
    1, 0, 0x8000000000000001,
    1, 0, 0x8831a0ccda100fa2,
    1, 0, -1,
    0, 0, 1,
    0, 0, 7,
    0, 0, 0x123b2ff72d2d73b9,
    0, 0, 0x7d882068c6bd02f,
    1, 0, -3,
};
#endif

#if defined ALL
// From the sketch divide_masked.
NOINLINE uint64_t algebra_98101685(int64_t x) {
  return (uint64_t)(x & -8) / 8;
}
static const uint64_t algebra_98101685_inputs[] = {
    0x1fffffffffffffff, 0, -1,
    0, 0, 0,
    1, 0, 8,
    0x1000000000000000, 0, 0x8000000000000000,
    0x1ffffffffffffff7, 0, -71,
    0x1fffffffffffffff, 0, -8,
    0, 0, 1,
    8, 0, 71,
    0xfffffffffffffff, 0, 0x7fffffffffffffff,
    0x104ff2e72412203b, 0, 0x827f9739209101dc,
    0x1ffffffff0000000, 0, 0xffffffff80000000,
    0x1cc2989260dfd409, 0, 0xe614c49306fea04b,
};
#endif

#if defined ALL
// From the sketch divide_one.
NOINLINE int8_t algebra_1751599(int8_t x) {
  int32_t t = 1 / x;
  return t;
}
static const uint64_t algebra_1751599_inputs[] = {
    0, 0, 3,
    -1, 0, 255,
    1, 0, 1,
    0, 0, 2,
    0, 0, -2,
    0, 0, -3,
    -1, 0, -1,
};
#endif

#if defined ALL
// From the sketch divide_one.
NOINLINE int8_t algebra_72711159(int8_t x) {
  int32_t t = 2 / x;
  return t;
}
static const uint64_t algebra_72711159_inputs[] = {
    0, 0, 3,
    -2, 0, 255,
    2, 0, 1,
    1, 0, 2,
    -1, 0, -2,
    0, 0, -3,
    -2, 0, -1,
};
#endif

#if defined ALL
// From the sketch divide_one.
NOINLINE uint32_t algebra_92376923(uint32_t x) {
  return 1 / x;
}
static const uint64_t algebra_92376923_inputs[] = {
    0, 0, 3,
    1, 0, 1,
    0, 0, -3,
    0, 0, -2,
    0, 0, 2,
    0, 0, -1,
    0, 0, 255,
};
#endif

#if defined ALL
// From the sketch divide_one.
NOINLINE int8_t algebra_96658260(int8_t x) {
  int32_t t = -1 / x;
  return t;
}
static const uint64_t algebra_96658260_inputs[] = {
    1, 0, 255,
    0, 0, 3,
    -1, 0, 1,
    0, 0, 2,
    0, 0, -2,
    0, 0, -3,
    1, 0, -1,
};
#endif

#if defined ALL
// From the sketch divide_twice.
NOINLINE int64_t algebra_19760685(int64_t x) {
  int64_t q = x / 0x10000;
  return q / 5;
}
static const uint64_t algebra_19760685_inputs[] = {
    1, 0, 0x78000,
    0, 0, -1,
    0x6f9a26438c, 0, 0x22e02bf51c06c0b,
    0xffffe66666666667, 0, 0x8000000000000001,
    0, 0, -65536,
    0xffffe66666666667, 0, 0x8000000000000000,
    0x199999999999, 0, 0x7fffffffffffffff,
    0, 0, 65536,
    -6, 0, 0xffffffffffe00001,
    0, 0, -2,
    0, 0, 9,
    0, 0, 2,
};
#endif

#if defined ALL
// From the sketch divide_twice.
NOINLINE int32_t algebra_28644532(int32_t x) {
  int32_t q = x / 3;
  int32_t t = q / 5;
  return t;
}
static const uint64_t algebra_28644532_inputs[] = {
    0xfffffffff7777778, 0, 0xffffffff80000000,
    0x8888888, 0, 0x7ffffffe,
    0, 0, 5,
    -1, 0, -29,
    1, 0, 29,
    0, 0, -1,
    0, 0, -5,
    0x8888888, 0, 0x7fffffff,
    0xffffffffff4a56a0, 0, 0xfffffffff55b1358,
    0, 0, 0,
    2, 0, 41,
    0, 0, 6,
};
#endif

#if defined ALL
// From the sketch divide_twice.
NOINLINE uint32_t algebra_41557518(uint32_t x) {
  uint32_t t = x / 3;
  uint32_t q = t;
  return q / 5;
}
static const uint64_t algebra_41557518_inputs[] = {
    0, 0, 6,
    0xedb881f, 0, 0xdedcf9df,
    0, 0, 1,
    0, 0, 5,
    0x11111110, 0, 0xfffffffc,
    0x8888888, 0, 0x80000000,
    0x11111111, 0, 0xffffffff,
    1, 0, 15,
    0, 0, 0,
    0x8888888, 0, 0x7fffffff,
    0x3839534, 0, 0x34b5be13,
    0, 0, 9,
};
#endif

#if defined ALL
// From the sketch divide_twice.
NOINLINE int32_t algebra_88471430(int32_t x) {
  int32_t q = x / 3;
  return q / 0x8000;
}
static const uint64_t algebra_88471430_inputs[] = {
    7307, 0, 0x2ad1fbd8,
    0, 0, -32769,
    -21845, 0, 0xffffffff80000000,
    1, 0, 98305,
    0, 0, 1,
    0, 0, 5,
    0, 0, -3,
    0, 0, 0,
    0, 0, -1,
    21845, 0, 0x7fffffff,
    -3323, 0, 0xffffffffec8731da,
    548, 0, 0x336a80a,
};
#endif

#if defined ALL
// From the sketch factor_and_itself.
NOINLINE int64_t algebra_37566238(int32_t x, int32_t y) {
  int32_t k = y;
  int32_t t_ = x * k + x;
  int32_t t = t_ > 0;
  return t;
}
static const uint64_t algebra_37566238_inputs[] = {
    1, 0, 2, 1,
    0, 0, -2, 0x200000,
    0, 0, -1, 0,
    0, 0, -1, -1,
    0, 0, 1, 0xffffffff80000000,
    1, 0, -1, 0xffffffffffe00000,
    1, 0, 1, 0x1967c12f,
    0, 0, -1, 0x7fffffff,
    0, 0, 0, 0xffffffff801fffff,
    1, 0, 7, 0,
    0, 0, -2, 1,
    1, 0, 1, 0x7ffffffe,
};
#endif

#if defined ALL
// From the sketch factor_and_itself.
NOINLINE int64_t algebra_56189220(uint64_t x, uint64_t y) {
  uint64_t k = y;
  uint64_t t_ = x - x * k;
  return t_;
}
static const uint64_t algebra_56189220_inputs[] = {
    0xdfd6544d194ea8e1, 0, 1, 0x2029abb2e6b15720,
    7, 0, 7, 0,
    0, 0, -1, 1,
    0x5dd3444d2762088, 0, -2, 0x82ee9a22693b1045,
    -4, 0, 2, 3,
    0, 0, 0, -1,
    1, 0, 1, 0,
    -6, 0, -2, -2,
    0x8000000000000002, 0, 1, 0x7fffffffffffffff,
    0, 0, 1, 1,
    0x100000000, 0, -1, 0x100000001,
    -14, 0, 7, 3,
};
#endif

#if defined ALL
// From the sketch factor_and_itself.
NOINLINE int64_t algebra_83871111(int32_t x, int32_t y) {
  int32_t t = y | 1;
  int32_t k = t;
  int32_t t2 = x * k;
  int32_t t_ = x + t2;
  return t_ > 0;
}
static const uint64_t algebra_83871111_inputs[] = {
    0, 0, -2, 8,
    1, 0, 7, 0,
    0, 0, -1, -1,
    0, 0, 1, 0xffffffffd9ca3af9,
    0, 0, 0, 0x7fffffff,
    1, 0, 2, 2,
    0, 0, -1, 1,
    1, 0, -1, 0xffffffff80000000,
    0, 0, -1, 0x7fffffff,
    1, 0, 7, 7,
    0, 0, 0, 0xffffffffe79c632a,
    1, 0, 2, 0,
};
#endif

#if defined ALL
// From the sketch low_bits_of_address.
NOINLINE uint64_t algebra_1081768(uint32_t *p) {
  return (uint64_t)((((uintptr_t)(a16_u32 + 9) & 4095) - ((uintptr_t)(p) & 4095)) & 4095);
}
static const uint64_t algebra_1081768_inputs[] = {
    0x561182f0b4d4b43a, 141, 2,
    0x2bb26a7de171a14a, 75, 0,
    0xa790702d6f7783f, 171, 1,
    0x39489a2c94b679a6, 229, 1,
    0xc6db42c0c51fd2fa, 82, 0,
    0x5891fd6de8ecd366, 212, 1,
    0x65614e19442b2e96, 118, 3,
    0xa4a4a2846fdacb68, 38, 0,
    0xe0d3b4ed6fa9f850, 132, 3,
    0x6af3e7bab7ef004b, 117, 0,
    0xab4501157a20621f, 183, 2,
    0x271564c8560a71eb, 87, 1,
};
static const uint64_t algebra_1081768_palette[] = {8, 0x20000001, 89, -4609, 0x80000000, 10, 0xfffffffe, 89};
static const struct Array algebra_1081768_arrays[] = {{a16_u32, 16, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch low_bits_of_address.
NOINLINE uint64_t algebra_16026926(int32_t *p) {
  return (uint64_t)((((uintptr_t)(a16_i32) & 4095) - ((uintptr_t)(p) & 4095)) & 4095);
}
static const uint64_t algebra_16026926_inputs[] = {
    0xf212cfd94a406e31, 5, 3,
    0x65614e19442b2bae, 118, 0,
    0x3d089504e05f1884, 175, 1,
    0xc040eab1a642617f, 192, 3,
    0x15a19a436470a3da, 57, 3,
    0x49a79f146fb66cef, 181, 0,
    0xbe475c45aafea2ad, 230, 2,
    0x2d3113babd17c72a, 71, 2,
    0xd252514237ed6386, 152, 0,
    0xa209f9e43fbd1780, 143, 1,
    0xee68b44d6c784fa9, 6, 3,
    0x3b3e62b3694d3d19, 203, 1,
};
static const uint64_t algebra_16026926_palette[] = {0x7fffffff, 0x7fffffff, 0x7fffffff, 8, 177, 178, 0x8219d708, 0xffffffff80000000};
static const struct Array algebra_16026926_arrays[] = {{a16_i32, 16, I32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch low_bits_of_address.
NOINLINE uint64_t algebra_16939553(uint32_t *p) {
  return (uint64_t)((((uintptr_t)(p + 3) & 4095) - ((uintptr_t)(p) & 4095)) & 4095);
}
static const uint64_t algebra_16939553_inputs[] = {
    0x561182f0b4d4b24a, 141, 2,
    0x2bb26a7de1719e62, 75, 0,
    0xa790702d6f775d3, 171, 1,
    0x1523645ba7c57f1e, 229, 1,
    0xc6db42c0c51fd012, 82, 0,
    0x8d33e7fc762eb98a, 212, 1,
    0x65614e19442b2d22, 118, 3,
    0xa4a4a2846fdac880, 38, 0,
    0xe0d3b4ed6fa9f6dc, 132, 3,
    0x6af3e7bab7eefd63, 117, 0,
    0xab4501157a20602f, 183, 2,
    0x271564c8560a6f7f, 87, 1,
};
static const uint64_t algebra_16939553_palette[] = {2, 0x20000001, 11, -25, 0x80000000, 4, 0xfffffffe, 11};
static const struct Array algebra_16939553_arrays[] = {{a16_u32, 16, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch low_bits_of_address.
NOINLINE int32_t algebra_4827579(int32_t *p) {
  return (uint64_t)((((uintptr_t)(a16_i32 + 9) & 4095) - ((uintptr_t)(p) & 4095)) & 4095);
}
static const uint64_t algebra_4827579_inputs[] = {
    0xddc61e5c9abf9bb8, 52, 2,
    0x91723e4b6bede174, 207, 1,
    0x3be2108a206a67a, 198, 3,
    0x88ac9d383ee7f08d, 32, 0,
    0x3e3e08d822dcf86, 179, 3,
    0x5b89e419d4ee8b2d, 85, 3,
    0x8232e6ab1de95d34, 176, 2,
    0xfe14cb20fbc6d219, 14, 1,
    0x3730dab7a8a9fa9c, 69, 2,
    0x5a4863e74792fa3f, 197, 2,
    0x3e134b0a2909c666, 107, 0,
    0xcaa150b7d439da79, 15, 3,
};
static const uint64_t algebra_4827579_palette[] = {0x7fffffff, 0x7fffffff, 8, 177, 0, 0x8219d708, 0xffffffff80000000, -89};
static const struct Array algebra_4827579_arrays[] = {{a16_i32, 16, I32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch low_bits_of_address.
NOINLINE uint64_t algebra_62363028(uint32_t *p) {
  return (uint64_t)((((uintptr_t)(a16_u32 + 1) & 4095) - ((uintptr_t)(p) & 4095)) & 4095);
}
static const uint64_t algebra_62363028_inputs[] = {
    0x561182f0b4d6a05a, 141, 2,
    0xa790702d6f7745f, 171, 1,
    0x2bb26a7de1719d6a, 75, 0,
    0x1c8832c3f437e9df, 229, 1,
    0xc6db42c0c51fcf1a, 82, 0,
    0x365b9f7f37ed6386, 212, 1,
    0x65614e19442d1ab6, 118, 3,
    0xa4a4a2846fdac788, 38, 0,
    0xe0d3b4ed6fabe470, 132, 3,
    0x6af3e7bab7eefc6b, 117, 0,
    0xab4501157a224e3f, 183, 2,
    0x271564c8560a6e0b, 87, 1,
};
static const uint64_t algebra_62363028_palette[] = {0, 0x20000001, 2, -1, 0x80000000, 2, 0xfffffffe, 2};
static const struct Array algebra_62363028_arrays[] = {{a16_u32, 16, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch low_byte_of_moved_pointer.
NOINLINE int32_t algebra_25281081(uint8_t *p, uint64_t i) {
  return ((uint8_t)(uintptr_t)(p + 256) == (uint8_t)(uintptr_t)(p));
}
static const uint64_t algebra_25281081_inputs[] = {
    0x115f94d33f5dc52, 34, 1, 256,
    0x355643b736798fd4, 189, 0, 256,
    0xe14450fdc50cce70, 174, 2, 128,
    0x1539150d19969f8, 92, 3, 255,
    0x9d4a4c83c64a367e, 33, 2, 1,
    0x3cb7580d0eff4a3a, 198, 1, 128,
    0xd6cef3f01b51dd2e, 101, 3, 128,
    0x9d4a4c83c64a367e, 33, 3, 255,
    0xd072985bb74e9fce, 56, 1, 1,
    0x4b98b00067f4992b, 62, 2, 0,
    0xd43dbea48c04f820, 143, 2, 255,
    0xfb51e91b03401246, 144, 1, 0,
};
static const uint64_t algebra_25281081_palette[] = {1, 195, 256, 256, 1, 0xbe564dead3c6acd1, 94, 0};
static const struct Array algebra_25281081_arrays[] = {{a300_u8, 300, U8, 'a'}, {0}};
#endif

// From the sketch low_byte_of_moved_pointer.
NOINLINE int32_t algebra_62233484(uint8_t *p, uint64_t i) {
  return ((uint8_t)(uintptr_t)(p + i) == (uint8_t)(uintptr_t)(a300_u8));
}
static const uint64_t algebra_62233484_inputs[] = {
    0xe27a0e3fc8b7edf8, 168, 0, 1,
    0xd5956468d7d32828, 43, 0, 0,
    0x732841d2d569bd05, 104, 3, 256,
    0xd8320dfa6127e636, 85, 2, 255,
    0x7f78030f4b32ebb4, 216, 2, 1,
    0x51bd9717088ece6e, 58, 0, 1,
    0xc571a59a644b9618, 119, 0, 0,
    0x105079d94acef57c, 12, 2, 256,
    0x737755485675204d, 11, 3, 0,
    0xec404330083d25ad, 84, 1, 255,
    0x3eb1d2cfc331f9d1, 98, 3, 256,
    0xd189894b19b67c99, 208, 3, 256,
};
static const uint64_t algebra_62233484_palette[] = {2, 127, 1, 255, 214, 0, 127, 0x7fffffffffffffff};
static const struct Array algebra_62233484_arrays[] = {{a300_u8, 300, U8, 'a'}, {0}};

#if defined ALL
// From the sketch low_byte_of_moved_pointer.
NOINLINE int32_t algebra_64112003(uint8_t *p, int32_t i) {
  return ((uint8_t)(uintptr_t)(p + i) == (uint8_t)(uintptr_t)(p));
}
static const uint64_t algebra_64112003_inputs[] = {
    0xe5e62ad3fef22b90, 195, 3, 255,
    0x2b11122a09db2f08, 172, 0, 0,
    0xaadc8c3d53cfdf29, 211, 0, 128,
    0x71ebc3b064ebd924, 200, 0, 1,
    0x2091cb36e7ca0e00, 44, 3, 255,
    0x2cf7ad380d948314, 95, 2, 256,
    0x2d1e759c5e16f6fd, 209, 1, 128,
    0xf883fa62b277abf, 42, 0, 0,
    0x71ebc3b064ebd943, 200, 2, 0,
    0x1d2168b10513d6c7, 112, 2, 0,
    0x6913b5f09ad76073, 106, 2, 256,
    0x3f1dc586afc73d0c, 73, 3, 0,
};
static const uint64_t algebra_64112003_palette[] = {8, 8, 0x7fffffff, 0, 0x7ffffffe, 0x7fffffff, 192, -1};
static const struct Array algebra_64112003_arrays[] = {{a300_u8, 300, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch low_byte_of_moved_pointer.
NOINLINE int32_t algebra_75846682(uint8_t *p, uint64_t i) {
  return ((uint8_t)(uintptr_t)(a300_u8 + i) == (uint8_t)(uintptr_t)(p));
}
static const uint64_t algebra_75846682_inputs[] = {
    0x2dcfb055ea544a69, 161, 2, 1,
    0x9bd188cf7f7d11f0, 111, 0, 256,
    0x59c3ccac32041c36, 173, 3, 255,
    0x756d01d0842249cb, 145, 1, 0,
    0xba007c6ce45fc4b0, 122, 2, 1,
    0xa650018cd53296b5, 29, 2, 128,
    0xd890d672667671ef, 18, 3, 128,
    0x7a50a16ad81f00fd, 83, 2, 128,
    0x80c122ffc35f3956, 97, 3, 255,
    0x3bca0e47abd42bda, 178, 1, 256,
    0x96ceddb635b9f1f1, 191, 0, 128,
    0x1752973314b43321, 210, 2, 0,
};
static const uint64_t algebra_75846682_palette[] = {4, 7, 7, 132, 1, -1, -1, 9};
static const struct Array algebra_75846682_arrays[] = {{a300_u8, 300, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch mask_under_narrowing.
NOINLINE int64_t algebra_14502465(int32_t x) {
  uint32_t t = x & 0xfffffffeu;
  uint32_t t2 = (uint32_t)t;
  return t2;
}
static const uint64_t algebra_14502465_inputs[] = {
    0x80000000, 0, 0xffffffff80000000,
    0, 0, 1,
    2, 0, 2,
    0xfffffffc, 0, -4,
    0xfffffffa, 0, -5,
    0x7ffffffe, 0, 0x7fffffff,
    8, 0, 9,
    0, 0, 0,
    0xfffffffe, 0, -1,
    0xfffffffc, 0, -3,
    0xfffffffe, 0, -2,
    4, 0, 4,
};
#endif

#if defined ALL
// From the sketch mask_under_narrowing.
NOINLINE int64_t algebra_32573016(uint64_t x) {
  uint8_t t = (uint8_t)(x & (uint8_t)255);
  return t;
}
static const uint64_t algebra_32573016_inputs[] = {
    6, 0, 6,
    255, 0, -1,
    0, 0, 0,
    1, 0, 1,
    3, 0, 3,
    254, 0, -65026,
    253, 0, -3,
    0, 0, 0x8000000000000000,
    255, 0, 0x7fffffffffffffff,
    2, 0, 65026,
    254, 0, -2,
    2, 0, 2,
};
#endif

#if defined ALL
// From the sketch mask_under_narrowing.
NOINLINE int64_t algebra_81628770(uint32_t x) {
  return (uint32_t)(x & 0x7fffffff);
}
static const uint64_t algebra_81628770_inputs[] = {
    0x180605e3, 0, 0x180605e3,
    0, 0, 0x80000000,
    4, 0, 4,
    0x7fffffff, 0, 0x7fffffff,
    1, 0, 1,
    0x7ffffffe, 0, 0xfffffffe,
    0, 0, 0,
    0x7fffffff, 0, 0xffffffff,
    0x7207ced7, 0, 0xf207ced7,
    2, 0, 2,
    9, 0, 9,
    0x7ffffffa, 0, 0xfffffffa,
};
#endif

#if defined ALL
// From the sketch max_of_negation.
NOINLINE int64_t algebra_1350568(uint64_t x) {
  uint64_t n = -x;
  uint64_t t = 0;
  if (x < n) {
    t = x;
  } else {
    t = n;
  }
  return t;
}
static const uint64_t algebra_1350568_inputs[] = {
    0, 0, 0,
    1, 0, 1,
    3, 0, 3,
    0x8000000000000000, 0, 0x8000000000000000,
    2, 0, -2,
    0x7fffffffffffffff, 0, 0x8000000000000001,
    1, 0, -1,
    0x3255b6a382781f9a, 0, 0x3255b6a382781f9a,
    0x223336f4bbeeff75, 0, 0xddccc90b4411008b,
    0x7fffffffffffffff, 0, 0x7fffffffffffffff,
    5, 0, 5,
    0x69a73e74f82c4124, 0, 0x9658c18b07d3bedc,
};
#endif

#if defined ALL
// From the sketch max_of_negation.
NOINLINE int64_t algebra_309744(uint64_t x) {
  uint64_t t = -x;
  uint64_t n = t;
  uint64_t t2 = 0;
  if (x > n) {
    t2 = x;
  } else {
    t2 = n;
  }
  return t2;
}
static const uint64_t algebra_309744_inputs[] = {
    0xffffffff00000000, 0, 0x100000000,
    -1, 0, -1,
    0, 0, 0,
    0x8000000000000000, 0, 0x8000000000000000,
    0xfffffffeffffffff, 0, 0x100000001,
    0xd2993094957673f8, 0, 0xd2993094957673f8,
    -1, 0, 1,
    0xeea7ba2680386825, 0, 0xeea7ba2680386825,
    0x8000000000000001, 0, 0x7fffffffffffffff,
    0xffffffff00000000, 0, 0xffffffff00000000,
    -9, 0, 9,
    0xdb019eedc71aea6c, 0, 0x24fe611238e51594,
};
#endif

#if defined ALL
// From the sketch max_of_negation.
NOINLINE int64_t algebra_51282369(int32_t x) {
  int32_t t = -x;
  int32_t n = t;
  int32_t t2 = 0;
  if (x > n) {
    t2 = x;
  } else {
    t2 = n;
  }
  return t2;
}
static const uint64_t algebra_51282369_inputs[] = {
    0, 0, 0,
    0xe04efc5, 0, 0xe04efc5,
    1, 0, -1,
    0x2f0fae8e, 0, 0xffffffffd0f05172,
    1, 0, 1,
    0x7fffffff, 0, 0xffffffff80000001,
    0xe04efc6, 0, 0xe04efc6,
    0x77b8264f, 0, 0xffffffff8847d9b1,
    0x7fffffff, 0, 0x7fffffff,
    0x7ffffffe, 0, 0x7ffffffe,
    0x79ab0c9e, 0, 0xffffffff8654f362,
    0xe04efc4, 0, 0xe04efc4,
};
#endif

#if defined ALL
// From the sketch max_of_negation.
NOINLINE int64_t algebra_55421154(int64_t x) {
  uint64_t t = (uint64_t)x;
  uint64_t t2 = -t;
  int64_t n = t2;
  return x > n ? x : n;
}
static const uint64_t algebra_55421154_inputs[] = {
    0x7318e7d9386e3810, 0, 0x8ce71826c791c7f0,
    0x7318e7d9386e380f, 0, 0x7318e7d9386e380f,
    0x8000000000000000, 0, 0x8000000000000000,
    1, 0, 1,
    0, 0, 0,
    0x7ffffffffffffffe, 0, 0x7ffffffffffffffe,
    0x7318e7d9386e3811, 0, 0x8ce71826c791c7ef,
    1, 0, -1,
    0x7fffffffffffffff, 0, 0x7fffffffffffffff,
    2, 0, -2,
    0x10f2ac6fc9aafd5, 0, 0x10f2ac6fc9aafd5,
    5, 0, 5,
};
#endif

#if defined ALL
// From the sketch max_of_negation.
NOINLINE int64_t algebra_58420686(int16_t x) {
  int32_t t = -x;
  int16_t n = t;
  int32_t t2 = 0;
  if (x > n) {
    t2 = x;
  } else {
    t2 = n;
  }
  return t2;
}
static const uint64_t algebra_58420686_inputs[] = {
    1, 0, 1,
    2, 0, -2,
    0, 0, 0,
    9, 0, 9,
    32766, 0, 32766,
    255, 0, -255,
    -32768, 0, -32768,
    1, 0, -1,
    32767, 0, 32767,
    32767, 0, -32767,
    256, 0, -256,
    870, 0, -870,
};
#endif

#if defined ALL
// From the sketch max_of_negation.
NOINLINE int64_t algebra_92044375(int64_t x) {
  int64_t t = -x;
  int64_t n = t;
  int64_t t2 = 0;
  if (x > n) {
    t2 = x;
  } else {
    t2 = n;
  }
  return t2;
}
static const uint64_t algebra_92044375_inputs[] = {
    0x100000000, 0, 0x100000000,
    1, 0, -1,
    0, 0, 0,
    0x7fffffffffffffff, 0, 0x8000000000000001,
    0x100000001, 0, 0x100000001,
    1, 0, 1,
    0x2d66cf6b6a898c08, 0, 0xd2993094957673f8,
    0x115845d97fc797db, 0, 0xeea7ba2680386825,
    0x7fffffffffffffff, 0, 0x7fffffffffffffff,
    0x100000000, 0, 0xffffffff00000000,
    9, 0, 9,
    0x24fe611238e51594, 0, 0x24fe611238e51594,
};
#endif

#if defined ALL
// From the sketch max_of_negation.
NOINLINE int64_t algebra_96340056(int64_t x) {
  int64_t t = ~x;
  int64_t n = t;
  int64_t t2 = 0;
  if (x > n) {
    t2 = x;
  } else {
    t2 = n;
  }
  return t2;
}
static const uint64_t algebra_96340056_inputs[] = {
    0x100000000, 0, 0x100000000,
    0, 0, -1,
    0x2d66cf6b6a898c07, 0, 0xd2993094957673f8,
    1, 0, 1,
    0x7fffffffffffffff, 0, 0x7fffffffffffffff,
    0, 0, 0,
    0x7ffffffffffffffe, 0, 0x8000000000000001,
    0x7fffffffffffffff, 0, 0x8000000000000000,
    1, 0, -2,
    0x100000001, 0, 0x100000001,
    0x115845d97fc797da, 0, 0xeea7ba2680386825,
    0xffffffff, 0, 0xffffffff00000000,
};
#endif

#if defined ALL
// From the sketch max_of_offset.
NOINLINE int32_t algebra_2569278(int32_t x) {
  int32_t t = x + -5;
  int32_t y = t;
  return y > x ? y : x;
}
static const uint64_t algebra_2569278_inputs[] = {
    -5, 0, -5,
    0xfffe001, 0, 0xfffe001,
    -4, 0, -4,
    4, 0, 4,
    5, 0, 5,
    0xffffffff80000005, 0, 0xffffffff80000005,
    0xfffe000, 0, 0xfffe000,
    0x7fffffff, 0, 0x7fffffff,
    -3, 0, -3,
    -6, 0, -6,
    2, 0, 2,
    -2, 0, -2,
};
#endif

#if defined ALL
// From the sketch max_of_offset.
NOINLINE uint32_t algebra_3044741(uint32_t x) {
  uint32_t y = x + -1;
  return x > y ? x : y;
}
static const uint64_t algebra_3044741_inputs[] = {
    1, 0, 1,
    0xffffffff, 0, 0,
    0xfffffffe, 0, 0xfffffffe,
    0xed03562b, 0, 0xed03562b,
    0x80000000, 0, 0x80000000,
    3, 0, 3,
    6, 0, 6,
    2, 0, 2,
    0x80000001, 0, 0x80000001,
    0xffffffff, 0, 0xffffffff,
    0xc83f5cfc, 0, 0xc83f5cfc,
    0xf4bccc99, 0, 0xf4bccc99,
};
#endif

#if defined ALL
// From the sketch max_of_offset.
NOINLINE int32_t algebra_58120984(int32_t x) {
  int32_t y = x + 5;
  int32_t t = 0;
  if (y < x) {
    t = y;
  } else {
    t = x;
  }
  return t;
}
static const uint64_t algebra_58120984_inputs[] = {
    0xffffffff80000000, 0, 0xffffffff80000000,
    3, 0, 3,
    6, 0, 6,
    -4, 0, -4,
    -5, 0, -5,
    0x7ffffffa, 0, 0x7ffffffa,
    0xffffffff80000001, 0, 0xffffffff80000001,
    0, 0, 0,
    1, 0, 1,
    -1, 0, -1,
    4, 0, 4,
    5, 0, 5,
};
#endif

#if defined ALL
// From the sketch max_of_offset.
NOINLINE int64_t algebra_607051(int64_t x) {
  int64_t y = x + -1;
  return x < y ? x : y;
}
static const uint64_t algebra_607051_inputs[] = {
    0x7ffffffffffbffff, 0, 0x7ffffffffffc0000,
    -2, 0, -1,
    -1, 0, 0,
    0xa0af130ce3ae53f5, 0, 0xa0af130ce3ae53f6,
    0, 0, 1,
    0x7ffffffffffbfffe, 0, 0x7ffffffffffbffff,
    0x8000000000000000, 0, 0x8000000000000001,
    1, 0, 2,
    0x7ffffffffffffffe, 0, 0x7fffffffffffffff,
    -3, 0, -2,
    0x3455030820d57d83, 0, 0x3455030820d57d84,
    0xd57bca27a0ccf27e, 0, 0xd57bca27a0ccf27f,
};
#endif

#if defined ALL
// From the sketch max_of_offset.
NOINLINE int64_t algebra_70452247(int64_t x) {
  int64_t y = x + -5;
  return x < y ? x : y;
}
static const uint64_t algebra_70452247_inputs[] = {
    0x7ffffffffffbfffb, 0, 0x7ffffffffffc0000,
    -10, 0, -5,
    0xa0af130ce3ae53f1, 0, 0xa0af130ce3ae53f6,
    0, 0, 5,
    -1, 0, 4,
    0x7ffffffffffffffa, 0, 0x7fffffffffffffff,
    0x8000000000000000, 0, 0x8000000000000005,
    -5, 0, 0,
    -11, 0, -6,
    -9, 0, -4,
    -8, 0, -3,
    0x3455030820d57d7f, 0, 0x3455030820d57d84,
};
#endif

#if defined ALL
// From the sketch max_of_offset.
NOINLINE int32_t algebra_74715790(int32_t x) {
  int32_t t = x + 5;
  int32_t y = t;
  return y > x ? y : x;
}
static const uint64_t algebra_74715790_inputs[] = {
    0xffffffff80000005, 0, 0xffffffff80000000,
    37, 0, 32,
    2, 0, -3,
    1, 0, -4,
    0xffffffff80000006, 0, 0xffffffff80000001,
    10, 0, 5,
    5, 0, 0,
    11, 0, 6,
    4, 0, -1,
    9, 0, 4,
    165, 0, 160,
    33, 0, 28,
};
#endif

#if defined ALL
// From the sketch max_of_offset.
NOINLINE uint32_t algebra_89169076(uint32_t x) {
  uint32_t y = x + 5;
  return x > y ? x : y;
}
static const uint64_t algebra_89169076_inputs[] = {
    9, 0, 4,
    0xffffffff, 0, 0xffffffff,
    0x80000005, 0, 0x80000000,
    0xf4bccc9e, 0, 0xf4bccc99,
    6, 0, 1,
    0xffffffff, 0, 0xfffffffa,
    5, 0, 0,
    10, 0, 5,
    0xfffffffb, 0, 0xfffffffb,
    0xfffffffc, 0, 0xfffffffc,
    11, 0, 6,
    0x80000004, 0, 0x7fffffff,
};
#endif

#if defined ALL
// From the sketch min_narrowed.
NOINLINE int64_t algebra_39182490(int8_t x) {
  int64_t a = x;
  int64_t k = 300;
  int64_t m = a < k ? a : k;
  return (int8_t)m;
}
static const uint64_t algebra_39182490_inputs[] = {
    6, 0, 6,
    -9, 0, -9,
    0, 0, 0,
    -74, 0, -74,
    -1, 0, -1,
    3, 0, 3,
    1, 0, 1,
    -128, 0, -128,
    127, 0, 127,
    -8, 0, -8,
    44, 0, 44,
    -3, 0, -3,
};
#endif

#if defined ALL
// From the sketch min_narrowed.
NOINLINE int64_t algebra_43432889(int8_t x) {
  int64_t a = x;
  int64_t k = 100;
  int32_t t = a < k;
  int64_t t2 = 0;
  if (t) {
    t2 = a;
  } else {
    t2 = k;
  }
  int64_t m = t2;
  return (int8_t)m;
}
static const uint64_t algebra_43432889_inputs[] = {
    9, 0, 9,
    100, 0, 100,
    -99, 0, -99,
    1, 0, 1,
    -1, 0, -1,
    0, 0, 0,
    -2, 0, -2,
    100, 0, 127,
    -128, 0, -128,
    99, 0, 99,
    100, 0, 101,
    2, 0, 2,
};
#endif

#if defined ALL
// From the sketch min_narrowed.
NOINLINE int64_t algebra_49489334(int8_t x) {
  uint32_t a = x;
  uint32_t k = 100;
  uint32_t m = a < k ? a : k;
  return (int8_t)m;
}
static const uint64_t algebra_49489334_inputs[] = {
    6, 0, 6,
    0, 0, 0,
    99, 0, 99,
    1, 0, 1,
    100, 0, -9,
    100, 0, -74,
    100, 0, -1,
    100, 0, 100,
    100, 0, 101,
    100, 0, -128,
    100, 0, 127,
    100, 0, -8,
};
#endif

#if defined ALL
// From the sketch min_narrowed.
NOINLINE int64_t algebra_601740(int8_t x) {
  uint64_t a = x;
  uint64_t k = 100;
  uint64_t m = a < k ? a : k;
  return (int8_t)m;
}
static const uint64_t algebra_601740_inputs[] = {
    6, 0, 6,
    0, 0, 0,
    99, 0, 99,
    1, 0, 1,
    100, 0, -9,
    100, 0, -74,
    100, 0, -1,
    100, 0, 100,
    100, 0, 101,
    100, 0, -128,
    100, 0, 127,
    100, 0, -8,
};
#endif

#if defined ALL
// From the sketch min_narrowed.
NOINLINE int64_t algebra_66972812(int8_t x) {
  int64_t a = x;
  int64_t k = 0x11170;
  int64_t m = a < k ? a : k;
  return (int8_t)m;
}
static const uint64_t algebra_66972812_inputs[] = {
    6, 0, 6,
    -9, 0, -9,
    0, 0, 0,
    -74, 0, -74,
    -1, 0, -1,
    3, 0, 3,
    1, 0, 1,
    -128, 0, -128,
    127, 0, 127,
    -8, 0, -8,
    112, 0, 112,
    -3, 0, -3,
};
#endif

#if defined ALL
// From the sketch min_narrowed.
NOINLINE int64_t algebra_81150496(int8_t x) {
  int64_t a = x;
  int64_t k = -3;
  int64_t m = a < k ? a : k;
  return (int8_t)m;
}
static const uint64_t algebra_81150496_inputs[] = {
    -3, 0, -2,
    -128, 0, -128,
    -3, 0, 9,
    -3, 0, -3,
    -3, 0, -1,
    -3, 0, 40,
    -3, 0, 1,
    -4, 0, -4,
    -3, 0, 127,
    -3, 0, 5,
    -44, 0, -44,
    -3, 0, 8,
};
#endif

#if defined ALL
// From the sketch min_narrowed.
NOINLINE int64_t algebra_90453039(int8_t x) {
  int64_t a = x;
  int64_t k = 100;
  int64_t m = a < k ? a : k;
  return (int8_t)m;
}
static const uint64_t algebra_90453039_inputs[] = {
    6, 0, 6,
    -9, 0, -9,
    0, 0, 0,
    99, 0, 99,
    -74, 0, -74,
    -1, 0, -1,
    1, 0, 1,
    100, 0, 127,
    -128, 0, -128,
    100, 0, 100,
    100, 0, 101,
    -8, 0, -8,
};
#endif

#if defined ALL
// From the sketch min_of_limit.
NOINLINE uint32_t algebra_22455168(uint32_t x) {
  uint32_t k = 0xffffffffu;
  return x > k ? x : k;
}
static const uint64_t algebra_22455168_inputs[] = {
    0xffffffff, 0, 0,
    0xffffffff, 0, 1,
    0xffffffff, 0, 0xfffffffe,
    0xffffffff, 0, 0xffffffff,
    0xffffffff, 0, 6,
    0xffffffff, 0, 7,
    0xffffffff, 0, 0x7fffffff,
    0xffffffff, 0, 0xfffffffd,
    0xffffffff, 0, 0x80000000,
    0xffffffff, 0, 4,
    0xffffffff, 0, 3,
    0xffffffff, 0, 5,
};
#endif

#if defined ALL
// From the sketch min_of_limit.
NOINLINE int32_t algebra_64415290(int32_t x) {
  int32_t k = INT32_MIN;
  return x > k ? x : k;
}
static const uint64_t algebra_64415290_inputs[] = {
    0x7fffffff, 0, 0x7fffffff,
    0xffffffff80000000, 0, 0xffffffff80000000,
    -149, 0, -149,
    1, 0, 1,
    149, 0, 149,
    0x7ffffffe, 0, 0x7ffffffe,
    -148, 0, -148,
    0, 0, 0,
    -1, 0, -1,
    0xffffffff80000001, 0, 0xffffffff80000001,
    2, 0, 2,
    6, 0, 6,
};
#endif

#if defined ALL
// From the sketch min_of_max.
NOINLINE int8_t algebra_55083462(int8_t x, int8_t y, int8_t z) {
  int32_t t = 0;
  if (x < y) {
    t = x;
  } else {
    t = y;
  }
  int8_t a = t;
  int32_t t2 = a > y;
  int32_t t3 = 0;
  if (t2) {
    t3 = a;
  } else {
    t3 = y;
  }
  return t3;
}
static const uint64_t algebra_55083462_inputs[] = {
    -15, 0, -127, -15, 3,
    -1, 0, 0, -1, -128,
    3, 0, 1, 3, -8,
    4, 0, 9, 4, -1,
    0, 0, -8, 0, -93,
    1, 0, 0, 1, -1,
    -128, 0, -127, -128, 0,
    7, 0, 8, 7, -127,
    127, 0, 126, 127, -1,
    0, 0, -1, 0, 7,
    0, 0, 0, 0, -128,
    -6, 0, 7, -6, 7,
};
#endif

#if defined ALL
// From the sketch min_of_max.
NOINLINE int8_t algebra_78429663(int8_t x, int8_t y, int8_t z) {
  int32_t t = 0;
  if (x < y) {
    t = x;
  } else {
    t = y;
  }
  int8_t a = t;
  int32_t t2 = a > z;
  int32_t t3 = 0;
  if (t2) {
    t3 = a;
  } else {
    t3 = z;
  }
  return t3;
}
static const uint64_t algebra_78429663_inputs[] = {
    56, 0, 4, 7, 56,
    -59, 0, -1, -59, -128,
    0, 0, 0, 56, 0,
    55, 0, -128, -1, 55,
    -1, 0, -6, 0, -1,
    125, 0, 126, 125, 1,
    1, 0, 1, 56, 0,
    -37, 0, 15, -128, -37,
    -78, 0, -127, 1, -78,
    0, 0, 127, 0, -1,
    0, 0, 1, -1, 0,
    56, 0, -127, -126, 56,
};
#endif

#if defined ALL
// From the sketch min_of_max.
NOINLINE uint64_t algebra_97182588(uint64_t x, uint64_t y, uint64_t z) {
  int32_t t = x < y;
  uint64_t t2 = 0;
  if (t) {
    t2 = x;
  } else {
    t2 = y;
  }
  uint64_t a = t2;
  return a < y ? a : y;
}
static const uint64_t algebra_97182588_inputs[] = {
    0xffffffc000000001, 0, -1, 0xffffffc000000001, 8,
    5, 0, 5, -1, 0,
    1, 0, 1, 0x4000000000, 2,
    0, 0, 0, 0, 0x4000000000,
    0x7fffffffffffffff, 0, 0x7fffffffffffffff, 0x7fffffffffffffff, -1,
    8, 0, 8, 0x51df27315a59b325, 1,
    0xe6d2da06489a5a3c, 0, 0xe6d2da06489a5a3c, 0xffffffff80000000, 0xa0c63b79b04f80ad,
    0x8000000000000000, 0, 0x8000000000000008, 0x8000000000000000, 0x4000000000,
    -1, 0, -1, -1, 0,
    0, 0, 0, 1, -1,
    1, 0, 0x89c3df6f482a1df9, 1, 0x7fffffffffffffff,
    0x3fffffffff, 0, 0x4000000000, 0x3fffffffff, 0,
};
#endif

#if defined ALL
// From the sketch min_of_opposites.
NOINLINE int32_t algebra_62215614(int32_t x, int32_t y) {
  int32_t a = ~x;
  int32_t b = ~y;
  return a < b ? a : b;
}
static const uint64_t algebra_62215614_inputs[] = {
    0xffffffff80000000, 0, 0x7fffffff, 0x7ffffffe,
    -65536, 0, 65535, 65535,
    -7, 0, 6, -65534,
    65534, 0, 0xffffffff80000001, -65535,
    1, 0, -2, -2,
    0xffffffff80000001, 0, 0, 0x7ffffffe,
    0x7ffffffe, 0, 0xffffffff80000001, 0xffffffff80000000,
    -65536, 0, -65534, 65535,
    0xffffffff80000000, 0, 0x7fffffff, 1,
    -65536, 0, 65534, 65535,
    -2, 0, 1, -2,
    65532, 0, -65534, -65533,
};
#endif

// From the sketch min_of_opposites.
NOINLINE int32_t algebra_72028583(int32_t x, int32_t y) {
  int32_t a = ~x;
  int32_t b = -y;
  int32_t t = a > b;
  int32_t t2 = 0;
  if (t) {
    t2 = a;
  } else {
    t2 = b;
  }
  return t2;
}
static const uint64_t algebra_72028583_inputs[] = {
    -6, 0, 0x5e1dd73b, 6,
    0x7ffffffe, 0, 0xffffffff80000001, -1,
    0x7fffffff, 0, 0x7fffffff, 0xffffffff80000001,
    0, 0, -1, 0x5f08d39f,
    1, 0, -2, 0,
    -1, 0, 0x7ffffffe, 1,
    0x7ffffff8, 0, 0, 0xffffffff80000008,
    0x7fffffff, 0, 0xffffffff80000000, 0x7b343cf9,
    0x357db62b, 0, 64, 0xffffffffca8249d5,
    0xffffffff80000001, 0, 0x7fffffff, 0x7fffffff,
    0x7ffffff5, 0, 0xffffffff8000000a, 2,
    -2, 0, 1, 0x4b3e3d58,
};

#if defined ALL
// From the sketch min_of_opposites.
NOINLINE uint32_t algebra_75128580(uint32_t x, uint32_t y) {
  uint32_t a = -x;
  uint32_t b = -y;
  uint32_t t = 0;
  if (a > b) {
    t = a;
  } else {
    t = b;
  }
  return t;
}
static const uint64_t algebra_75128580_inputs[] = {
    0xffffff74, 0, 140, 0x7fffffff,
    0xffffffff, 0, 0x7fffffff, 1,
    2, 0, 0xfffffffe, 0xffffffff,
    1, 0, 0xffffffff, 0,
    0x7ffffffd, 0, 0, 0x80000003,
    0xffffffff, 0, 1, 140,
    0x7ffffff9, 0, 0x80000007, 0xffffff74,
    0xfffffffb, 0, 5, 5,
    0x7fffffff, 0, 0x80000001, 0xffffffff,
    0xffffffff, 0, 0x80000000, 1,
    0xffffff74, 0, 140, 0x80000000,
    0xffffff73, 0, 141, 0x80000001,
};
#endif

#if defined ALL
// From the sketch multiply_by_shifted_one.
NOINLINE uint32_t algebra_1101628(uint32_t x, int32_t n) {
  return x * (uint32_t)(1ull << (n + 2));
}
static const uint64_t algebra_1101628_inputs[] = {
    0, 0, 2, 30,
    0xfffffff8, 0, 0x7fffffff, 1,
    20, 0, 5, 0,
    0, 0, 0, 7,
    0, 0, 1, 30,
    0, 0, 0x80000000, 8,
    0xfffffe00, 0, 0xffffffff, 7,
    0xfffffff8, 0, 0xfffffffe, 0,
    0xffffffe8, 0, 0xfffffffd, 1,
    0x100000, 0, 1024, 8,
    12, 0, 3, 0,
    0x83e45800, 0, 0x60a0f916, 8,
};
#endif

#if defined ALL
// From the sketch multiply_by_shifted_one.
NOINLINE uint32_t algebra_42502933(uint32_t x, int32_t n) {
  return x * (uint32_t)(int32_t)(1u << n);
}
static const uint64_t algebra_42502933_inputs[] = {
    0, 0, 0, 0,
    0x80000000, 0, 1, 31,
    0x483c8c00, 0, 0x89483c8c, 8,
    0xffffff80, 0, 0x7fffffff, 7,
    4, 0, 2, 1,
    0, 0, 0x80000000, 31,
    0xffffffff, 0, 0xffffffff, 0,
    6, 0, 3, 1,
    0x80000000, 0, 0x80000001, 31,
    0, 0, 2, 31,
    1, 0, 1, 0,
    3, 0, 3, 0,
};
#endif

#if defined ALL
// From the sketch multiply_by_shifted_one.
NOINLINE int64_t algebra_44974649(int64_t x, int32_t n) {
  return x * (int64_t)(1ll << n);
}
static const uint64_t algebra_44974649_inputs[] = {
    0, 0, 0, 0,
    0x80000000, 0, 1, 31,
    0xe000000040000000, 0, 0xffffffff80000001, 30,
    9, 0, 9, 0,
    -1, 0, -1, 0,
    1, 0, 1, 0,
    2, 0, 2, 0,
    0x8000000000000000, 0, 0x8000000000000000, 0,
    0x7fffffffffffffff, 0, 0x7fffffffffffffff, 0,
    0xfffffffe00000000, 0, 0xffffffff00000000, 1,
    0x8000000000000005, 0, 0x8000000000000005, 0,
    512, 0, 2, 8,
};
#endif

#if defined ALL
// From the sketch multiply_by_shifted_one.
NOINLINE uint64_t algebra_49763866(uint64_t x, int32_t n) {
  return x * (uint64_t)(1ull << n);
}
static const uint64_t algebra_49763866_inputs[] = {
    0, 0, 0, 0,
    0x80000000, 0, 1, 31,
    0xa4dcff05f6568800, 0, 0xaa4dcff05f65688, 8,
    0x67983b2ccf6a8574, 0, 0xb3cc1d9667b542ba, 1,
    1, 0, 1, 0,
    9, 0, 9, 0,
    -1, 0, -1, 0,
    2, 0, 2, 0,
    0xe000000040000000, 0, 0xffffffff80000001, 30,
    -2, 0, 0x7fffffffffffffff, 1,
    0, 0, 0x8000000000000000, 1,
    512, 0, 2, 8,
};
#endif

#if defined ALL
// From the sketch multiply_by_shifted_one.
NOINLINE uint32_t algebra_68386336(uint32_t x, int32_t n) {
  return x * (uint32_t)(1u << n);
}
static const uint64_t algebra_68386336_inputs[] = {
    0, 0, 0, 0,
    0x80000000, 0, 1, 31,
    0x483c8c00, 0, 0x89483c8c, 8,
    0xffffff80, 0, 0x7fffffff, 7,
    4, 0, 2, 1,
    0, 0, 0x80000000, 31,
    0xffffffff, 0, 0xffffffff, 0,
    6, 0, 3, 1,
    0x80000000, 0, 0x80000001, 31,
    0, 0, 2, 31,
    1, 0, 1, 0,
    3, 0, 3, 0,
};
#endif

#if defined ALL
// From the sketch multiply_by_shifted_one.
NOINLINE uint32_t algebra_83944579(uint32_t x, int32_t n) {
  return x * (uint32_t)(uint8_t)(1 << n);
}
static const uint64_t algebra_83944579_inputs[] = {
    0, 0, 0, 0,
    256, 0, 2, 7,
    0, 0, 1, 30,
    0xfffffffe, 0, 0xffffffff, 1,
    0x80000000, 0, 0x80000000, 0,
    1, 0, 1, 0,
    17, 0, 17, 0,
    0, 0, 0x89483c8c, 8,
    0xffffff80, 0, 0x7fffffff, 7,
    0xffffffff, 0, 0xffffffff, 0,
    0, 0, 0xaba089d1, 30,
    2, 0, 2, 0,
};
#endif

#if defined ALL
// From the sketch multiply_twice.
NOINLINE int64_t algebra_27805727(int32_t x) {
  int32_t p = x * 3;
  return p * 7 < 0;
}
static const uint64_t algebra_27805727_inputs[] = {
    1, 0, -2,
    0, 0, 1,
    0, 0, 1000,
    0, 0, 0,
    1, 0, -1,
    0, 0, 2,
};
#endif

#if defined ALL
// From the sketch multiply_twice.
NOINLINE int64_t algebra_34848042(int64_t x) {
  int64_t p = x * 3;
  return p * 2 < 0;
}
static const uint64_t algebra_34848042_inputs[] = {
    1, 0, -2,
    0, 0, 1000,
    0, 0, 0,
    0, 0, 1,
    1, 0, -1,
    0, 0, 2,
};
#endif

#if defined ALL
// From the sketch multiply_twice.
NOINLINE int64_t algebra_42291237(uint64_t x) {
  uint64_t p = x * 3;
  uint64_t t = p * 7;
  uint64_t t2 = t / 4;
  return t2;
}
static const uint64_t algebra_42291237_inputs[] = {
    0x3ffffffffffffff5, 0, -2,
    0, 0, 0,
    5250, 0, 1000,
    0x3ffffffffffffffa, 0, -1,
    5, 0, 1,
    10, 0, 2,
};
#endif

#if defined ALL
// From the sketch narrowed_terms_cancel.
NOINLINE int32_t algebra_82518543(int64_t x, int64_t y, int64_t z) {
  int32_t a = x + y;
  int32_t b = x + z;
  int32_t d = a - b;
  int32_t t = d < 0;
  return t;
}
static const uint64_t algebra_82518543_inputs[] = {
    1, 0, 11, 0, 12,
    0, 0, 12, 12, 0,
    0, 0, -10, 5, 5,
    0, 0, 0, 1, 0,
    1, 0, 2, 0x7ffffffffffffffd, -2,
    1, 0, -11, -10, 9,
    0, 0, -1, 0x33b37cd33155dc07, 0,
    0, 0, -2, 0, -1,
    0, 0, 0x7ffffffffffffffe, 0x8000000000000001, -3,
    0, 0, 1, 12, 0,
    1, 0, 0, 0x8000000000000000, 6,
    0, 0, 0x8000000000000000, 5, 0,
};
#endif

#if defined ALL
// From the sketch narrowed_terms_cancel.
NOINLINE int32_t algebra_96016186(uint64_t x, uint64_t y, uint64_t z) {
  int32_t a = x + y;
  int32_t b = x;
  int32_t d = a - b;
  return d >= 0;
}
static const uint64_t algebra_96016186_inputs[] = {
    1, 0, 0, 1, 2,
    0, 0, 0x282b123b7343fcea, -1, 0x8000000001,
    1, 0, 0x7fffffffff, 7, 5,
    0, 0, -2, -3, -1,
    1, 0, -1, 0x8000000000, 9,
    0, 0, 3, -4, -1,
    1, 0, 1, 2, -1,
    1, 0, 0, 0, 0x7fffffffffffffff,
    1, 0, 0x7fffffffffffffff, 1, 0x8000000000000000,
    1, 0, -1, 0xffffff807fffffff, 0x8000000000,
    0, 0, -3, -2, -1,
    0, 0, 0x8000000000000000, 0xbb44b7a9e018da86, 0x8000000000000000,
};
#endif

#if defined ALL
// From the sketch narrowed_terms_cancel.
NOINLINE int32_t algebra_96996405(uint64_t x, uint64_t y, uint64_t z) {
  int32_t a = x + y;
  int32_t b = x + z;
  int32_t d = b - a;
  return d > 0;
}
static const uint64_t algebra_96996405_inputs[] = {
    0, 0, 0x7c13955b34a869ad, 0x7c13955b34a869ac, 0x72dafc81b57d3aa3,
    1, 0, 0x100000000, 0xfffffffefffffffe, -1,
    0, 0, 0, 0, 0,
    1, 0, -1, 0x80000001, -2,
    0, 0, -1, 0, 0x7fffffffffffffff,
    0, 0, 0, 9, 1,
    0, 0, 1, 1, 0x100000001,
    0, 0, 0xffffffff, -2, 0xfffffffe,
    1, 0, 0, -1, 0x100000003,
    0, 0, 1, 0x8000000000000000, -1,
    0, 0, -1, 0x8000000000000001, 0x7fffffffffffffff,
    1, 0, -1, -1, 0,
};
#endif

#if defined ALL
// From the sketch negated_factors.
NOINLINE uint32_t algebra_33983605(uint32_t x, uint32_t y) {
  uint32_t t = -x;
  uint32_t t2 = (uint32_t)t;
  uint32_t t3 = (uint32_t)t2;
  uint32_t t4 = -y;
  uint32_t t5 = (uint32_t)t4;
  uint32_t t6 = (uint32_t)t5;
  uint32_t t7 = t3 * t6;
  return t7;
}
static const uint64_t algebra_33983605_inputs[] = {
    0, 0, 6, 0,
    0xffffffff, 0, 1, 0xffffffff,
    0xffffffe5, 0, 0xfffffffd, 9,
    2, 0, 0xffffffff, 0xfffffffe,
    0x4c9c9a91, 0, 7, 0xc1cd3aa7,
    0xfffffffc, 0, 0xfffffffe, 2,
    0x80000000, 0, 0x80000000, 1,
    0, 0, 0, 0,
    0, 0, 0xfffffffe, 0x80000000,
    1, 0, 1, 1,
    2, 0, 0xfffffffe, 0x7fffffff,
    2, 0, 1, 2,
};
#endif

#if defined ALL
// From the sketch negated_factors.
NOINLINE uint8_t algebra_63227990(uint8_t x, uint8_t y) {
  return (uint8_t)-x * (uint8_t)(uint8_t)-y;
}
static const uint64_t algebra_63227990_inputs[] = {
    169, 0, 255, 87,
    128, 0, 1, 128,
    0, 0, 0, 1,
    58, 0, 170, 169,
    236, 0, 35, 36,
    0, 0, 128, 252,
    248, 0, 8, 255,
    0, 0, 1, 0,
    9, 0, 253, 253,
    252, 0, 129, 252,
    166, 0, 170, 7,
    3, 0, 3, 1,
};
#endif

#if defined ALL
// From the sketch negated_factors.
NOINLINE uint32_t algebra_74386511(uint32_t x, uint32_t y) {
  return (uint32_t)(uint32_t)-x * -4;
}
static const uint64_t algebra_74386511_inputs[] = {
    12, 0, 3, 4,
    0xfffffff0, 0, 0xfffffffc, 0x80000,
    4, 0, 1, 0x80000000,
    0xfffffff4, 0, 0xfffffffd, 0x80000,
    0xfffffffc, 0, 0xffffffff, 1,
    0x200000, 0, 0x80000, 0xfffffffb,
    20, 0, 5, 0,
    0x1ffffc, 0, 0x7ffff, 0x80000,
    0x200004, 0, 0x80001, 4,
    0xfffffff0, 0, 0xfffffffc, 0xfffffffb,
    36, 0, 9, 0xffffffff,
    0xfffffff0, 0, 0xfffffffc, 0x7fffffff,
};
#endif

#if defined ALL
// From the sketch negated_factors.
NOINLINE int64_t algebra_78510400(int64_t x, int64_t y) {
  return (int64_t)-x * (int64_t)(int64_t)-y;
}
static const uint64_t algebra_78510400_inputs[] = {
    -9, 0, 3, -3,
    0x29ce29e5b54805b4, 0, 1, 0x29ce29e5b54805b4,
    0xfa40d3b1ac264158, 0, 0x2df962729ecdf54, -2,
    9, 0, 3, 3,
    2, 0, -1, -2,
    12, 0, 3, 4,
    36, 0, 9, 4,
    0xac63ac34956ff49a, 0, 0x29ce29e5b54805b3, -2,
    0x8295824ee027eee7, 0, 0x29ce29e5b54805b3, -3,
    0x8295824ee027eee7, 0, 3, 0xd631d61a4ab7fa4d,
    0xf481a763584c82aa, 0, 0x5bf2c4e53d9beab, -2,
    81, 0, 9, 9,
};
#endif

#if defined ALL
// From the sketch negated_product.
NOINLINE int64_t algebra_51323893(int32_t x, int32_t y) {
  int32_t t = -(x * -1);
  return t;
}
static const uint64_t algebra_51323893_inputs[] = {
    -2, 0, -2, 0xffffffff80000000,
    -1, 0, -1, -2047,
    -2049, 0, -2049, -2,
    0, 0, 0, -2048,
    2049, 0, 2049, 2048,
    1, 0, 1, 1,
    8, 0, 8, 8,
    0x7fffffff, 0, 0x7fffffff, 0x7ffffffe,
    0xffffffff80000001, 0, 0xffffffff80000001, -2048,
    -2049, 0, -2049, 0x7fffffff,
    9, 0, 9, 2047,
    -1, 0, -1, 2,
};
#endif

#if defined ALL
// From the sketch negated_product.
NOINLINE int64_t algebra_90195279(uint32_t x, uint32_t y) {
  uint32_t t = x * 5;
  uint32_t t2 = -t;
  return t2;
}
static const uint64_t algebra_90195279_inputs[] = {
    0xfffffce0, 0, 160, 0xffffffe8,
    125, 0, 0xffffffe7, 0,
    0xffffffe7, 0, 5, 24,
    0, 0, 0, 5,
    0x80000000, 0, 0x80000000, 9,
    30, 0, 0xfffffffa, 0x80000000,
    0xffffffec, 0, 4, 0,
    0xfffffffb, 0, 1, 0x63ba0a89,
    5, 0, 0xffffffff, 0x80000000,
    0xffffffe2, 0, 6, 0xfffffffc,
    25, 0, 0xfffffffb, 0x7fffffff,
    0xfffffce0, 0, 160, 0,
};
#endif

#if defined ALL
// From the sketch negated_sum.
NOINLINE int64_t algebra_42144262(int32_t x, int32_t y) {
  return -(x + INT32_MIN);
}
static const uint64_t algebra_42144262_inputs[] = {
    2, 0, 0x7ffffffe, 5,
    1, 0, 0x7fffffff, 6,
    0x545c36a7, 0, 0x2ba3c959, 0x2ba3c959,
    0x545c36a8, 0, 0x2ba3c958, 0xffffffff80000000,
    0x545c36a8, 0, 0x2ba3c958, 3,
    2, 0, 0x7ffffffe, 0x7ffffffe,
    0x7ffffff9, 0, 7, 0x2ba3c959,
    1, 0, 0x7fffffff, 0x7ffffffe,
    1, 0, 0x7fffffff, 0x7edf6fc5,
    0x7ffffffd, 0, 3, 0x7fffffff,
    1, 0, 0x7fffffff, 0x7fffffff,
    1, 0, 0x7fffffff, 0x2ba3c95a,
};
#endif

#if defined ALL
// From the sketch negated_sum.
NOINLINE int64_t algebra_71849509(int32_t x, int32_t y) {
  return -(x - y) < 0;
}
static const uint64_t algebra_71849509_inputs[] = {
    0, 0, 0xffffffffd4413102, 0x7ffffff,
    1, 0, 0, 0xfffffffff8000001,
    0, 0, 0x7fffffe, 0x7fffffe,
    0, 0, -1, 0,
    1, 0, 0x7fffffff, 1,
    0, 0, 0xffffffff89641911, -1,
    1, 0, 6, 5,
    0, 0, 0xffffffff80000000, 0xffffffff80000000,
    0, 0, 0x7ffffff, 0x7fffffff,
    1, 0, 0xffffffffd4413102, 0xffffffff88000000,
    1, 0, 0x7fffffff, 0,
    0, 0, 0xffffffffaa79b2a5, 0,
};
#endif

#if defined ALL
// From the sketch negated_sum.
NOINLINE int64_t algebra_88776863(uint64_t x, uint64_t y) {
  return -(x + 7) > 0;
}
static const uint64_t algebra_88776863_inputs[] = {
    1, 0, 0x8000000000000000, 0,
    0, 0, -7, 0,
    1, 0, 1, 1,
    1, 0, 6, 896,
    1, 0, -8, -2,
    1, 0, 0x7fffffffffffffff, 0x7fffffffffffffff,
    1, 0, 7, 0xd87dc122250010fb,
    1, 0, -6, 0x6c38778cbba7eb1f,
    1, 0, -1, 0x6c38778cbba7eb1f,
    1, 0, 0, 0x8000000000000000,
    1, 0, 8, 897,
    1, 0, -1, 7,
};
#endif

#if defined ALL
// From the sketch negated_twice.
NOINLINE int64_t algebra_12125958(int64_t x) {
  return -(int64_t)(int64_t)-x;
}
static const uint64_t algebra_12125958_inputs[] = {
    9, 0, 9,
    0xd1526485c3027d00, 0, 0xd1526485c3027d00,
    10, 0, 10,
    0x8000000000000001, 0, 0x8000000000000001,
    -1, 0, -1,
    1, 0, 1,
    0, 0, 0,
    -11, 0, -11,
    0x7fffffffffffffff, 0, 0x7fffffffffffffff,
    11, 0, 11,
    0x5636ba659e9b24c1, 0, 0x5636ba659e9b24c1,
    0x7ffffffffffffffe, 0, 0x7ffffffffffffffe,
};
#endif

#if defined ALL
// From the sketch negated_twice.
NOINLINE int64_t algebra_50527795(int64_t x) {
  int64_t t = -(int64_t)(int64_t)-x;
  return t;
}
static const uint64_t algebra_50527795_inputs[] = {
    0, 0, 0,
    1, 0, 1,
    2, 0, 2,
    -2, 0, -2,
    0x7fffffffffffffff, 0, 0x7fffffffffffffff,
    -1, 0, -1,
    3, 0, 3,
    0xab56109971b85574, 0, 0xab56109971b85574,
    6, 0, 6,
    0x7ffffffffffffffe, 0, 0x7ffffffffffffffe,
    9, 0, 9,
    4, 0, 4,
};
#endif

#if defined ALL
// From the sketch negated_twice.
NOINLINE uint32_t algebra_60034876(uint32_t x) {
  uint32_t t = -x;
  return -(uint32_t)(uint32_t)t;
}
static const uint64_t algebra_60034876_inputs[] = {
    0xe0000001, 0, 0xe0000001,
    0x1fffffff, 0, 0x1fffffff,
    0x20000000, 0, 0x20000000,
    1, 0, 1,
    0xffffffff, 0, 0xffffffff,
    0xe6b6597c, 0, 0xe6b6597c,
    0x80000000, 0, 0x80000000,
    0, 0, 0,
    0x20000001, 0, 0x20000001,
    5, 0, 5,
    0xdfffffff, 0, 0xdfffffff,
    4, 0, 4,
};
#endif

#if defined ALL
// From the sketch negated_twice.
NOINLINE uint16_t algebra_60080927(uint16_t x) {
  return -(uint16_t)(uint16_t)-x;
}
static const uint64_t algebra_60080927_inputs[] = {
    16, 0, 16,
    15, 0, 15,
    0, 0, 0,
    65535, 0, 65535,
    1, 0, 1,
    65520, 0, 65520,
    65533, 0, 65533,
    32768, 0, 32768,
    32767, 0, 32767,
    8, 0, 8,
    35946, 0, 35946,
    17, 0, 17,
};
#endif

#if defined ALL
// From the sketch overlapping_multiples.
NOINLINE uint32_t algebra_43610313(uint32_t x) {
  uint32_t a = x & 255;
  uint32_t t = a * 24;
  uint32_t t2 = t | a;
  return t2;
}
static const uint64_t algebra_43610313_inputs[] = {
    0, 0, 0,
    5629, 0, 6373,
    600, 0, 24,
    25, 0, 1,
    601, 0, 0xffffe719,
    50, 0, 0xffffe802,
    6143, 0, 0x7fffffff,
    6143, 0, 0xffffffff,
    0, 0, 0x80000000,
    575, 0, 0x18000017,
    0, 0, 0x18000000,
    4822, 0, 0x3ff70dc6,
};
#endif

#if defined ALL
// From the sketch overlapping_multiples.
NOINLINE uint32_t algebra_56367475(uint32_t x) {
  uint32_t a = x & 15;
  uint32_t t = a * 24;
  uint32_t t2 = t | a;
  return t2;
}
static const uint64_t algebra_56367475_inputs[] = {
    0, 0, 0,
    367, 0, 0xbffff,
    150, 0, 0x3ff70dc6,
    25, 0, 0xffff8001,
    350, 0, 0xfffffffe,
    367, 0, 0x7fffffff,
    25, 0, 1,
    367, 0, 0xffffffff,
    0, 0, 0x80000000,
    0, 0, 0x18000000,
    367, 0, 0xfff3ffff,
    25, 0, 32769,
};
#endif

#if defined ALL
// From the sketch overlapping_multiples.
NOINLINE uint32_t algebra_60839141(uint32_t x) {
  uint32_t a = x & 15;
  return (a * 48) | (a << 9);
}
static const uint64_t algebra_60839141_inputs[] = {
    7840, 0, 0xfffffffe,
    0, 0, 0,
    7888, 0, 15,
    560, 0, 0xfba80941,
    5600, 0, 10,
    7888, 0, 0xffffffff,
    560, 0, 1,
    7888, 0, 0x7fffffff,
    5040, 0, 9,
    0, 0, 0x180000,
    6768, 0, 0xfffffffd,
    0, 0, 0xfffffff0,
};
#endif

#if defined ALL
// From the sketch overlapping_multiples.
NOINLINE uint32_t algebra_61722236(uint32_t x) {
  uint32_t a = x & 15;
  uint32_t t = a << 2;
  uint32_t t2 = t | a;
  return t2;
}
static const uint64_t algebra_61722236_inputs[] = {
    0, 0, 0,
    63, 0, 65535,
    40, 0, 8,
    5, 0, 0xffff8001,
    62, 0, 0xfffffffe,
    63, 0, 0x7fffffff,
    5, 0, 1,
    63, 0, 0xffffffff,
    0, 0, 0x80000000,
    63, 0, 0xfffeffff,
    30, 0, 0x3ff70dc6,
    5, 0, 32769,
};
#endif

#if defined ALL
// From the sketch overlapping_multiples.
NOINLINE uint32_t algebra_6468439(uint32_t x) {
  uint32_t a = x & 0xffff;
  uint32_t t = a * 24;
  uint32_t t2 = t | a;
  return t2;
}
static const uint64_t algebra_6468439_inputs[] = {
    0, 0, 0,
    0x17fffd, 0, 0x18ffe5,
    600, 0, 24,
    25, 0, 1,
    601, 0, 0xffe70019,
    50, 0, 0xffe80002,
    0x17ffff, 0, 0x7fffffff,
    0x17ffff, 0, 0xffffffff,
    0, 0, 0x80000000,
    575, 0, 0x18000017,
    0, 0, 0x18000000,
    85974, 0, 0x3ff70dc6,
};
#endif

#if defined ALL
// From the sketch pointer_differences_chained.
NOINLINE int64_t algebra_30674621(uint8_t *p, uint8_t *q, uint8_t *r) {
  return (int64_t)((p) - (r)) - (int64_t)((q) - (r));
}
static const uint64_t algebra_30674621_inputs[] = {
    0xb524f6f05837d5ac, 212, 2, 0, 2,
    0xddc61e5c9abf9854, 52, 2, 2, 1,
    0xb80543b233730b3, 24, 0, 3, 1,
    0xb524f6f05837d530, 212, 0, 2, 2,
    0x3aa48607dfa4fc48, 181, 0, 1, 3,
    0x8eea8d4e1145e087, 28, 2, 1, 2,
    0x69cc762c5f896b12, 238, 0, 0, 3,
    0x4c3b1704fccd86b1, 117, 1, 3, 0,
    0xb8ac8a4e4340fbbb, 180, 3, 2, 0,
    0x90a17e8cd365f82, 156, 2, 1, 3,
    0x51ce0a241d33563, 90, 1, 1, 1,
    0x8351562ed81205d5, 60, 2, 2, 0,
};
static const uint64_t algebra_30674621_palette[] = {63, 63, -3, 3, 63, 5, -63, -64};
static const struct Array algebra_30674621_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch pointer_differences_chained.
NOINLINE int64_t algebra_46552839(uint8_t *p, uint8_t *q, uint8_t *r) {
  int64_t t = (int64_t)((p) - (q)) + (int64_t)((r) - (p));
  return t;
}
static const uint64_t algebra_46552839_inputs[] = {
    0x7df509b6eb98ed53, 97, 3, 0, 2,
    0x19f60c4d6efc350d, 49, 1, 3, 2,
    0x1521b0bf6e4bb33d, 142, 1, 1, 1,
    0x938f00d282774169, 128, 1, 0, 3,
    0x492e2c736ee165cf, 114, 2, 3, 0,
    0xb7de044c8f10bc32, 178, 2, 3, 1,
    0x7cf222654c46b5b1, 198, 2, 0, 1,
    0x63845f50206d22d0, 32, 0, 0, 3,
    0x1a20d2d63d6b057d, 104, 2, 0, 2,
    0x878ff9d8eba06446, 93, 3, 3, 0,
    0x2b74a8d4de882428, 110, 2, 0, 3,
    0xfaed623511f5bd2b, 38, 2, 3, 2,
};
static const uint64_t algebra_46552839_palette[] = {50, -1, 158, 0, -50, 254, 137, 50};
static const struct Array algebra_46552839_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch pointer_moved_by_narrowed_difference.
NOINLINE int64_t algebra_18501653(uint8_t *p, uint8_t *q) {
  return (int64_t)((p + (int64_t)(int64_t)((q) - (p))) - (a300_u8));
}
static const uint64_t algebra_18501653_inputs[] = {
    0xa253c0d35daa36c3, 230, 0, 270,
    0xc571a59a644b9656, 119, 270, 3,
    0xc66f53de945189f0, 88, 270, 0,
    0xee51a6f7c686ecfe, 200, 270, 270,
    0x6910b111e8aef39a, 91, 3, 270,
    0x6913b5f09ad78106, 106, 130, 270,
    0xd189894b19b68c57, 208, 290, 130,
    0x4adc4f043daf8d09, 128, 3, 0,
    0x43fe28d03d56dfbc, 110, 270, 130,
    0xe7fbf6286f47a34a, 50, 270, 3,
    0xb6c78409036e287f, 156, 270, 3,
    0x6e1f9b792b7eb2eb, 146, 270, 130,
};
static const uint64_t algebra_18501653_palette[] = {0, 42, 216, 1, 166, 217, 215, 216};
static const struct Array algebra_18501653_arrays[] = {{a300_u8, 300, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch pointer_moved_by_narrowed_difference.
NOINLINE int64_t algebra_37001263(uint8_t *p, uint8_t *q) {
  return (int64_t)((p + (int32_t)(int64_t)((q) - (p))) - (a300_u8));
}
static const uint64_t algebra_37001263_inputs[] = {
    0xa253c0d35daa36c3, 230, 0, 270,
    0xc571a59a644b9656, 119, 270, 3,
    0xc66f53de945189f0, 88, 270, 0,
    0xee51a6f7c686ecfe, 200, 270, 270,
    0x6910b111e8aef39a, 91, 3, 270,
    0x6913b5f09ad78106, 106, 130, 270,
    0xd189894b19b68c57, 208, 290, 130,
    0x4adc4f043daf8d09, 128, 3, 0,
    0x43fe28d03d56dfbc, 110, 270, 130,
    0xe7fbf6286f47a34a, 50, 270, 3,
    0xb6c78409036e287f, 156, 270, 3,
    0x6e1f9b792b7eb2eb, 146, 270, 130,
};
static const uint64_t algebra_37001263_palette[] = {0, 42, 216, 1, 166, 217, 215, 216};
static const struct Array algebra_37001263_arrays[] = {{a300_u8, 300, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch pointer_moved_by_narrowed_difference.
NOINLINE int64_t algebra_3721692(uint8_t *p, uint8_t *q) {
  return (int64_t)((p + (uint8_t)(int64_t)((q) - (p))) - (a300_u8));
}
static const uint64_t algebra_3721692_inputs[] = {
    0xa253c0d35daa17c3, 230, 0, 270,
    0xec404330083d25eb, 84, 3, 3,
    0x4adc4f043dafac09, 128, 3, 0,
    0x6910b111e8aed49a, 91, 3, 270,
    0x6913b5f09ad78106, 106, 130, 270,
    0x2516bb4ad8678cfb, 23, 0, 0,
    0x2ae6dc75c372a678, 129, 130, 0,
    0xee51a6f7c686ecfe, 200, 270, 270,
    0x8dac2eb58d61666d, 30, 130, 290,
    0x715ab2a3c34a6c54, 81, 130, 290,
    0x6cac4a093f762f87, 211, 130, 270,
    0xb445c5c842649c61, 147, 130, 270,
};
static const uint64_t algebra_3721692_palette[] = {0, 42, 216, 1, 166, 217, 215, 216};
static const struct Array algebra_3721692_arrays[] = {{a300_u8, 300, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch pointer_moved_by_narrowed_difference.
NOINLINE int64_t algebra_42241036(uint8_t *p, uint8_t *q) {
  return (int64_t)((p + (int8_t)(int64_t)((q) - (p))) - (a300_u8));
}
static const uint64_t algebra_42241036_inputs[] = {
    0xa253c0d35daa17c3, 230, 0, 270,
    0xc571a59a644bb556, 119, 270, 3,
    0x2516bb4ad8678cfb, 23, 0, 0,
    0xc66f53de9451a8f0, 88, 270, 0,
    0x6910b111e8aed49a, 91, 3, 270,
    0xee51a6f7c686ecfe, 200, 270, 270,
    0x6913b5f09ad76206, 106, 130, 270,
    0x4adc4f043daf8d09, 128, 3, 0,
    0xe7fbf6286f47c24a, 50, 270, 3,
    0xb6c78409036e477f, 156, 270, 3,
    0x8dac2eb58d61476d, 30, 130, 290,
    0x715ab2a3c34a4d54, 81, 130, 290,
};
static const uint64_t algebra_42241036_palette[] = {0, 42, 216, 1, 166, 217, 215, 216};
static const struct Array algebra_42241036_arrays[] = {{a300_u8, 300, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch pointer_offsets_gathered.
NOINLINE int64_t algebra_28947306(uint8_t *p, int32_t i, int32_t j) {
  uint8_t *q = p + 8;
  return (int64_t)((q + i + j) - (q));
}
static const uint64_t algebra_28947306_inputs[] = {
    0x4b286d46d763e688, 114, 1, 0, -3,
    0xf9f7e4770de2b32f, 53, 0, 6, 6,
    0x32c97ddcac63d696, 113, 0, 3, 0,
    0xca1b61c2a899cad6, 54, 2, -2, 1,
    0x8c2cc64006313115, 138, 2, -3, 3,
    0xf22428603665ae4e, 119, 2, 0, -2,
    0xf6a9de5a20f7534a, 70, 3, 1, -1,
    0x32c97ddcac63d6d4, 113, 2, -1, 6,
    0xa717dbe6edd3df8, 22, 1, 3, -2,
    0x5ca81f20a04650e7, 174, 1, 5, 2,
    0x2da0db3ec10a8d49, 123, 1, 6, -2,
    0x657ab32eb80cf6db, 209, 1, -2, -3,
};
static const uint64_t algebra_28947306_palette[] = {5, 9, -9, 6, -3, 254, 2, 6};
static const struct Array algebra_28947306_arrays[] = {{a32_u8, 32, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch pointer_offsets_gathered.
NOINLINE int64_t algebra_79600336(int16_t *p, int8_t i, int32_t j) {
  int16_t *q = p + 8;
  return (int64_t)((q) - (q + (uint32_t)i));
}
static const uint64_t algebra_79600336_inputs[] = {
    0x81822031b9588578, 49, 0, 4, 0,
    0xf6a9de5a20f7532b, 70, 1, 1, 0,
    0xaf71ee89ed81199f, 12, 2, 0, 0,
    0x9902430c8bbeeae9, 145, 2, 3, 1,
    0x402454cbad194d08, 162, 2, 3, 2,
    0x3f10472b0162fc6a, 134, 0, 5, -2,
    0xc3c7235035bbd683, 28, 0, 3, 4,
    0x65efd4b56d8a37a3, 32, 1, 6, 0,
    0x801567d798990809, 79, 1, 3, 3,
    0x7c69adf0f278a435, 84, 1, 1, 5,
    0x513da6ab67ec1f0b, 192, 0, 1, 2,
    0xd5093ecf095e3a9d, 9, 1, 1, -1,
};
static const uint64_t algebra_79600336_palette[] = {-32768, 2048, 58069, 9, 3, 127, -32767, 2047};
static const struct Array algebra_79600336_arrays[] = {{a32_i16, 32, I16, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch product_of_flags.
NOINLINE uint32_t algebra_2573158(uint32_t x, uint32_t y) {
  uint32_t a = x & 2;
  uint32_t b = y & 1;
  return a * b;
}
static const uint64_t algebra_2573158_inputs[] = {
    0, 0, 0xbc9319e3, 0xe6ac42ae,
    0, 0, 1, 0xcafc9841,
    2, 0, 0x20f20e97, 0x2ed2d69d,
    0, 0, 0x2ed2d69c, 0,
    0, 0, 0, 4,
    2, 0, 0xfffffffe, 0xffffffff,
    0, 0, 0xffffffff, 0xfffffffe,
    2, 0, 3, 1,
    0, 0, 0x2ed2d69d, 0x80000000,
    0, 0, 0x2ed2d69d, 0x7fffffff,
    0, 0, 0xfffffffe, 0x8a9055ea,
    2, 0, 0x1b7b113, 0x1b7b113,
};
#endif

#if defined ALL
// From the sketch product_of_flags.
NOINLINE uint32_t algebra_37740245(uint32_t x, uint32_t y) {
  uint32_t a = x & 1;
  uint32_t b = y & 3;
  return a * b;
}
static const uint64_t algebra_37740245_inputs[] = {
    2, 0, 0xbc9319e3, 0xe6ac42ae,
    0, 0, 4, 0,
    3, 0, 0x1b7b113, 0x1b7b113,
    1, 0, 1, 0xcafc9841,
    0, 0, 0xffffffff, 4,
    0, 0, 0, 1,
    0, 0, 0xfffffffe, 0x8a9055ea,
    0, 0, 0x2ed2d69d, 0x80000000,
    3, 0, 0x2ed2d69d, 0x7fffffff,
    0, 0, 0xffffffff, 0xfffffffc,
    1, 0, 0x20f20e97, 0x2ed2d69d,
    0, 0, 2, 5,
};
#endif

#if defined ALL
// From the sketch product_of_flags.
NOINLINE uint32_t algebra_54603482(uint32_t x, uint32_t y) {
  uint32_t a = x & 1;
  uint32_t b = y & 1;
  return a * b;
}
static const uint64_t algebra_54603482_inputs[] = {
    0, 0, 0xbc9319e3, 0xe6ac42ae,
    0, 0, 0xd12d2964, 0x3268ddef,
    1, 0, 1, 0xcafc9841,
    0, 0, 0x20f20e97, 0,
    0, 0, 0x2ed2d69c, 2,
    0, 0, 0, 0x80000000,
    1, 0, 0xffffffff, 1,
    1, 0, 1, 0xffffffff,
    0, 0, 0, 0x7fffffff,
    0, 0, 0xfffffffe, 0x8a9055ea,
    0, 0, 0xffffffff, 0xd12d2964,
    1, 0, 0x1b7b113, 0x1b7b113,
};
#endif

#if defined ALL
// From the sketch product_of_flags.
NOINLINE int32_t algebra_59974348(int32_t x, int32_t y) {
  int32_t a = x & 1;
  int32_t b = y & 1;
  return a * b;
}
static const uint64_t algebra_59974348_inputs[] = {
    0, 0, 6, 0,
    1, 0, 7, 1,
    0, 0, 0xffffffff80000001, -2,
    0, 0, 0xffffffff80000000, -1,
    0, 0, 0x7fffffff, 0x7ffffffe,
    1, 0, 1, 3,
    0, 0, -2, 0x7fffffff,
    0, 0, 0, 0xffffffff80000001,
    0, 0, 7, 0xffffffff80000000,
    1, 0, -1, -1,
    0, 0, 0xffffffff80000000, 1,
    0, 0, -2, 0,
};
#endif

#if defined ALL
// From the sketch product_of_flags.
NOINLINE uint32_t algebra_78659695(uint32_t x, uint32_t y) {
  uint32_t a = x & 1;
  uint32_t b = y & 2;
  return a * b;
}
static const uint64_t algebra_78659695_inputs[] = {
    2, 0, 0xbc9319e3, 0xe6ac42ae,
    0, 0, 0, 1,
    0, 0, 0xffffffff, 0xfffffffd,
    0, 0, 2, 3,
    0, 0, 1, 0,
    0, 0, 0xfffffffe, 8,
    0, 0, 0x2ed2d69d, 0x80000000,
    0, 0, 0xfffffffe, 0x8a9055ea,
    0, 0, 0x20f20e97, 0x2ed2d69d,
    2, 0, 0x1b7b113, 0x1b7b113,
    0, 0, 1, 0xcafc9841,
    0, 0, 3, 0,
};
#endif

#if defined ALL
// From the sketch product_of_flags.
NOINLINE uint32_t algebra_93467232(uint32_t x, uint32_t y) {
  uint32_t a = x & 3;
  uint32_t b = y & 1;
  return a * b;
}
static const uint64_t algebra_93467232_inputs[] = {
    0, 0, 0xbc9319e3, 0xe6ac42ae,
    1, 0, 1, 0xcafc9841,
    2, 0, 2, 1,
    0, 0, 0, 0x60b5115b,
    3, 0, 7, 0xffffffff,
    0, 0, 0xfffffffe, 8,
    0, 0, 0x2ed2d69d, 0x80000000,
    0, 0, 0xffffffff, 0,
    0, 0, 0xfffffffe, 0x8a9055ea,
    0, 0, 0xffffffff, 0xfffffffe,
    3, 0, 0x20f20e97, 0x2ed2d69d,
    3, 0, 0x1b7b113, 0x1b7b113,
};
#endif

#if defined ALL
// From the sketch product_with_comparison.
NOINLINE int32_t algebra_11265875(int32_t x, int32_t y, int32_t z) {
  int32_t t = x >= y;
  int32_t t2 = (int32_t)t;
  int32_t t3 = t2 * z;
  return t3;
}
static const uint64_t algebra_11265875_inputs[] = {
    0, 0, 32767, 0x66de0679, 0x7fffffff,
    -32768, 0, 0, -32767, -32768,
    32767, 0, 0x7fffffff, 6, 32767,
    0x7ffffffe, 0, 32768, 0xffffffff936cb002, 0x7ffffffe,
    1, 0, -32767, 0xfffffffffe5a6253, 1,
    0xffffffff80000000, 0, 0xffffffff80000000, 0xffffffff80000000, 0xffffffff80000000,
    -32767, 0, 32768, 0, -32767,
    0, 0, 0xffffffff80000002, 0x4cd04618, -1,
    0, 0, 0, 1, 0xffffffff80000000,
    -1, 0, 3, 3, -1,
    2, 0, 7, 6, 2,
    0x7fffffff, 0, 32767, 0xffffffffe6de067a, 0x7fffffff,
};
#endif

// From the sketch product_with_comparison.
NOINLINE int32_t algebra_84330857(int32_t x, int32_t y, int32_t z) {
  return (int32_t)(x > y) * (z + 1);
}
static const uint64_t algebra_84330857_inputs[] = {
    0, 0, 0, 3, 0,
    0x6105af05, 0, 5, -1, 0x6105af04,
    0xffffffffcfeff17e, 0, 0xffffffffcfeff17d, 0xffffffff80000000, 0xffffffffcfeff17d,
    4, 0, 0x7ffffffe, 1, 3,
    0, 0, 1, 0x7fffffff, 0xffffffff80000000,
    0x7fffffff, 0, 0x7fffffff, 0, 0x7ffffffe,
    0, 0, 0xffffffff80000000, -1, 1,
    1, 0, 0, 0xffffffff80000004, 0,
    0, 0, 1, 0x7fffffff, -2,
    0, 0, -1, 6, 6,
    0xffffffff80000001, 0, 0x7fffffff, 0xffffffff8000000b, 0xffffffff80000000,
    5, 0, 1, 0, 4,
};

#if defined ALL
// From the sketch remainder_added_back.
NOINLINE int32_t algebra_21498664(int32_t x, int32_t y, int32_t z) {
  return (x / z) * y + x % z;
}
static const uint64_t algebra_21498664_inputs[] = {
    1025, 0, 1025, 0xffffffffcb8a2753, 0xffffffffcb8a2753,
    0x7ffffffe, 0, -1024, 0x7ffffffe, -1024,
    0xffffffffffe00bfd, 0, 0x7fffffff, 1, -1025,
    1022, 0, -1025, -1024, 1023,
    0xffffffff80000000, 0, 0xffffffff80000000, 0xffffffff80000000, 0xffffffff80000000,
    -1024, 0, 1024, -1024, 1024,
    1, 0, 1, -1024, 1023,
    0, 0, 0, 1, 0xffffffff80000001,
    0x7fffffff, 0, 0x7fffffff, -1, 0xffffffff80000000,
    -1, 0, 0x7fffffff, 1, 0xffffffff80000001,
    0xffffffffffe0100e, 0, 0xffffffffffe00815, -1025, -1026,
    2049, 0, 0x7fffffff, 1025, 0x7ffffbff,
};
#endif

#if defined ALL
// From the sketch remainder_added_back.
NOINLINE uint64_t algebra_30020017(uint64_t x, uint64_t y, uint64_t z) {
  return (x / y) * y + x % y;
}
static const uint64_t algebra_30020017_inputs[] = {
    9, 0, 9, 8, 0x7fffffffffffffff,
    0x7fffffffffffffff, 0, 0x7fffffffffffffff, 5, 0xe000000000020000,
    0xe000000000020000, 0, 0xe000000000020000, -1, 9,
    -1, 0, -1, 0x1ffffffffffe0000, 0x1ffffffffffe0000,
    0xca7bad6aafc1a083, 0, 0xca7bad6aafc1a083, 0x7fffffffffffffff, 0x1ffffffffffe0000,
    0, 0, 0, 0x1ffffffffffdffff, 0x1ffffffffffe0001,
    0x1ffffffffffe0000, 0, 0x1ffffffffffe0000, 0xe000000000020000, 0x1ffffffffffe0001,
    1, 0, 1, 0x2a22cd267ac029c1, 0x2a22cd267ac029c1,
    0x8000000000000000, 0, 0x8000000000000000, 0x1ffffffffffe0001, 0x8000000000000000,
    0x87170d6c52ee401f, 0, 0x87170d6c52ee401f, 0xa7170d6c52ec4021, 8,
    0x1ffffffffffdffff, 0, 0x1ffffffffffdffff, 1, 0,
    0xe000000000020000, 0, 0xe000000000020000, 0x1ffffffffffdffff, 0x3690173e2b849ffb,
};
#endif

// From the sketch remainder_added_back.
NOINLINE int32_t algebra_45898507(int32_t x, int32_t y, int32_t z) {
  return (x / y) * y - x % y;
}
static const uint64_t algebra_45898507_inputs[] = {
    -227, 0, 227, 0x7fffffff, -228,
    -222, 0, -228, 5, 8,
    228, 0, 228, -228, 6,
    225, 0, 227, 2, 227,
    0xffffffff8000026d, 0, 0xffffffff800000e3, -229, 0xffffffffe191acb1,
    0xffffffff80000001, 0, 0x7fffffff, 0xffffffff80000000, 227,
    0x7d86ae17, 0, 0x7fffffff, 0x7ec3570b, -228,
    0xffffffff80000310, 0, 0xffffffff80000000, 618, 0xffffffff80000001,
    0x1ed60807, 0, 0x1ed60807, -1, 228,
    3, 0, -3, 229, 228,
    -228, 0, -228, 4, 4,
    -226, 0, -228, -227, 0,
};

#if defined ALL
// From the sketch remainder_as_shift_count.
NOINLINE uint64_t algebra_15033975(uint64_t x, int32_t n, uint8_t k) {
  int32_t t = n % 12;
  uint64_t t2 = x >> t;
  return t2;
}
static const uint64_t algebra_15033975_inputs[] = {
    0, 0, 6, 6, 127,
    0x3fffffffffffffff, 0, 0x7fffffffffffffff, 49, 0,
    -3, 0, -3, 48, 7,
    0x16de563b583b0ea, 0, 0x2dbcac76b0761d46, 5, 0,
    -1, 0, -1, 12, 0,
    0, 0, 11, 22, 0,
    0, 0, 0, 52, 1,
    0, 0, 1, 64, 2,
    0xfffffffffffffff, 0, -2, 4, 0,
    24576, 0, 49152, 1, 128,
    0x800000000000000, 0, 0x8000000000000000, 16, 8,
    3071, 0, 49151, 4, 255,
};
#endif

#if defined ALL
// From the sketch remainder_as_shift_count.
NOINLINE uint64_t algebra_1524497(uint64_t x, int32_t n, uint8_t k) {
  int32_t t = k & 1;
  int32_t t2 = 4 << t;
  int32_t t3 = n % t2;
  uint64_t t4 = x >> t3;
  return t4;
}
static const uint64_t algebra_1524497_inputs[] = {
    0x7fffffffffffffff, 0, -2, 57, 0,
    0, 0, 1, 4, 1,
    3, 0, 3, 68, 16,
    1, 0, 2, 1, 128,
    -3, 0, -3, 48, 7,
    -58, 0, -58, 64, 199,
    -1, 0, -1, 12, 0,
    0x8000000000000000, 0, 0x8000000000000000, 16, 8,
    0, 0, 16, 69, 9,
    4, 0, 16, 14, 58,
    0, 0, 0, 56, 136,
    0x3fffffffffffffff, 0, 0x7fffffffffffffff, 49, 0,
};
#endif

#if defined ALL
// From the sketch remainder_as_shift_count.
NOINLINE uint64_t algebra_51611227(uint64_t x, int32_t n, uint8_t k) {
  return x << (n % 16);
}
static const uint64_t algebra_51611227_inputs[] = {
    0x800000, 0, 0x100000, 3, 255,
    0, 0, 0x8000000000000000, 8, 8,
    0xfffffffffdffffe0, 0, 0xffffffffffefffff, 37, 6,
    256, 0, 1, 24, 0,
    192, 0, 3, 22, 17,
    0, 0, 0, 40, 255,
    -32768, 0, 0x7fffffffffffffff, 63, 255,
    0x100000, 0, 0x100000, 48, 254,
    32, 0, 16, 17, 1,
    -8, 0, -2, 66, 255,
    0x8000000, 0, 0x100000, 23, 22,
    2048, 0, 16, 23, 0,
};
#endif

#if defined ALL
// From the sketch remainder_as_shift_count.
NOINLINE uint64_t algebra_53538900(uint64_t x, int32_t n, uint8_t k) {
  return x >> (n % -16);
}
static const uint64_t algebra_53538900_inputs[] = {
    4, 0, 9, 17, 18,
    0xfffffffffffffff, 0, -15, 68, 241,
    0, 0, 1, 1, 9,
    -2, 0, -2, 48, 47,
    0, 0, 8, 5, 5,
    0, 0, 7, 29, 255,
    0x214d54fa7e6121f6, 0, 0x429aa9f4fcc243ed, 65, 8,
    0x1ffffffffffff, 0, -7, 31, 1,
    0x13e82cce3632af5, 0, 0x9f416671b1957ade, 39, 38,
    0x1ffffffffffffff, 0, -16, 55, 8,
    0x7fffffffffffff, 0, -16, 41, 2,
    0x1ffffffffffff, 0, -15, 47, 0,
};
#endif

#if defined ALL
// From the sketch remainder_as_shift_count.
NOINLINE uint64_t algebra_7487159(uint64_t x, int32_t n, uint8_t k) {
  return x >> (n % 12);
}
static const uint64_t algebra_7487159_inputs[] = {
    4, 0, 9, 25, 1,
    0, 0, 0, 36, 3,
    0x3dcde2b4ea90c5dd, 0, 0xf7378ad3aa431774, 14, 6,
    0x1000000000000000, 0, 0x8000000000000000, 63, 12,
    48, 0, 49152, 34, 13,
    0, 0, 1, 50, 254,
    0x1ffffffffffffff, 0, -1, 19, 1,
    0x1fffffffffffffe, 0, -143, 19, 30,
    0x3fffffffffffff, 0, 0x7fffffffffffffff, 69, 11,
    0, 0, 0, 29, 11,
    191, 0, 49151, 20, 0,
    2, 0, 143, 66, 2,
};
#endif

#if defined ALL
// From the sketch remainder_as_shift_count.
NOINLINE uint64_t algebra_86403533(uint64_t x, int32_t n, uint8_t k) {
  int32_t t = n % 16;
  uint64_t t2 = x >> t;
  return t2;
}
static const uint64_t algebra_86403533_inputs[] = {
    0, 0, 6, 6, 127,
    0x3fffffffffffffff, 0, 0x7fffffffffffffff, 49, 0,
    1, 0, 1, 64, 2,
    0x16de563b583b0ea, 0, 0x2dbcac76b0761d46, 5, 0,
    -3, 0, -3, 48, 7,
    0x8000000000000000, 0, 0x8000000000000000, 16, 8,
    0, 0, 15, 22, 0,
    0, 0, 0, 52, 1,
    0x3ffffffffffffff, 0, -1, 22, 240,
    0xfffffffffffffff, 0, -2, 4, 0,
    0x80000, 0, 0x100000, 1, 128,
    65535, 0, 0xfffff, 4, 255,
};
#endif

#if defined ALL
// From the sketch remainder_by_hand.
NOINLINE int64_t algebra_47947992(int64_t x, int64_t y, int64_t z) {
  int64_t t = (int64_t)x;
  int64_t t2 = (x / y) * y;
  int64_t t3 = (int64_t)t2;
  return t - t3;
}
static const uint64_t algebra_47947992_inputs[] = {
    0x151b3346005b0c7, 0, 0x2b283d2072ec2d11, 0xd6297613ed1983b6, 5,
    0x29d689ec12e67c4a, 0, 0x29d689ec12e67c4a, 0x8000000000000000, 0x259b26980f67514f,
    0, 0, 0xd6297613ed1983b6, -3, 0x8ab72f9df9099cca,
    0x27c623bc74c8b1e, 0, 0x7fffffffffffffff, 0x29d689ec12e67c4b, 0x29d689ec12e67c4b,
    0, 0, 0x8000000000000001, 1, 0x29d689ec12e67c4c,
    -1, 0, -1, 0x7fffffffffffffff, 0x8000000000000000,
    1, 0, 1, 0x8000000000000000, 0x259b26980f67514f,
    0xfd839dc438b374e3, 0, 0xa9d689ec12e67c4b, 0x29d689ec12e67c4c, 0x80b114e48749d1d0,
    0, 0, 0x7fffffffffffffff, 0x8000000000000001, 0x29d689ec12e67c4c,
    1, 0, 0x29d689ec12e67c4b, 0x29d689ec12e67c4a, 0x29d689ec12e67c4c,
    -2, 0, -2, 0x29d689ec12e67c4b, 7,
    0, 0, 0x29d689ec12e67c4c, 2, 0x8000000000000001,
};
#endif

#if defined ALL
// From the sketch remainder_by_hand.
NOINLINE uint32_t algebra_82702445(uint32_t x, uint32_t y, uint32_t z) {
  return (uint32_t)x - (uint32_t)((x / y) * z);
}
static const uint64_t algebra_82702445_inputs[] = {
    0xfffffffe, 0, 0xffffffff, 0xfffffffe, 1,
    2, 0, 2, 5, 5,
    0, 0, 0x80000000, 1, 0x7fffffff,
    0x7ffffffd, 0, 0xfffffffe, 2, 0xffffffff,
    1, 0, 1, 0xffffffff, 0,
    0x7ffffffe, 0, 0xfffffffd, 8, 0xa0000001,
    0xfffffffd, 0, 0xffffffff, 0xfffffffb, 2,
    0, 0, 0, 0xffffffff, 0xe3396920,
    4, 0, 2, 1, 0xffffffff,
    0xffffffff, 0, 0xffffffff, 1, 0,
    0xfffffffc, 0, 0xfffffffe, 1, 0xffffffff,
    0xfffffffd, 0, 2, 2, 5,
};
#endif

#if defined ALL
// From the sketch remainder_by_hand.
NOINLINE int64_t algebra_88900194(int32_t x, int32_t y, int32_t z) {
  int64_t t = (int64_t)((x / y) * y);
  return (int64_t)x - t;
}
static const uint64_t algebra_88900194_inputs[] = {
    0, 0, 2, 2, 3,
    -2, 0, -2, 0xffffffff80000000, 3,
    0, 0, -3, 1, 3,
    -2, 0, 0xffffffff80000000, 3, 3,
    1, 0, 0x4890ff3d, 2, 2,
    0, 0, 1, 1, 4,
    -1, 0, 0xffffffff80000000, 0xffffffff80000001, 2,
    0x7ffffffe, 0, 0x7ffffffe, 0x7fffffff, -3,
    0, 0, 0, 0xffffffffe63ac0d0, 0xffffffff80000001,
    -1, 0, -1, 0xffffffff80000000, 1,
    6, 0, 0x7ffffffe, 8, 0x7ffffffd,
    0x7fffffff, 0, 0x7fffffff, 0xffffffff80000000, 3,
};
#endif

#if defined ALL
// From the sketch remainder_by_negated.
NOINLINE int32_t algebra_17840262(int32_t x, int16_t y) {
  return (x | 1) % (int32_t)(int16_t)-y;
}
static const uint64_t algebra_17840262_inputs[] = {
    47, 0, 0x7fffffff, 100,
    -1, 0, 0xffffffffd79bfda8, 3,
    0, 0, -1, 1,
    2, 0, 0x5cb7d502, -3,
    0, 0, 1, -1,
    1, 0, 0x7fffffff, -2,
    -2, 0, 0xffffffffa8ef6501, -3,
    0, 0, 3, -3,
    -3, 0, -3, 100,
    -1, 0, 0xffffffff80000000, -3,
    0, 0, 0, -1,
    -1, 0, -2, 100,
};
#endif

// From the sketch remainder_by_negated.
NOINLINE int32_t algebra_22171017(int32_t x, int32_t y) {
  return (x | 1) % (int32_t)(int32_t)-y;
}
static const uint64_t algebra_22171017_inputs[] = {
    47, 0, 0x7fffffff, 100,
    -1, 0, 0xffffffffd79bfda8, 3,
    0, 0, -1, 1,
    2, 0, 0x5cb7d502, -3,
    0, 0, 1, -1,
    1, 0, 0x7fffffff, -2,
    -2, 0, 0xffffffffa8ef6501, -3,
    0, 0, 3, -3,
    -3, 0, -3, 100,
    -1, 0, 0xffffffff80000000, -3,
    0, 0, 0, -1,
    -1, 0, -2, 100,
};

#if defined ALL
// From the sketch remainder_by_negated.
NOINLINE int32_t algebra_22336528(int32_t x, uint32_t y) {
  return (x | 1) % (int32_t)(uint32_t)-y;
}
static const uint64_t algebra_22336528_inputs[] = {
    47, 0, 0x7fffffff, 100,
    -1, 0, 0xffffffffd79bfda8, 3,
    0, 0, -1, 1,
    2, 0, 0x5cb7d502, -3,
    0, 0, 1, -1,
    1, 0, 0x7fffffff, -2,
    -2, 0, 0xffffffffa8ef6501, -3,
    0, 0, 3, -3,
    -3, 0, -3, 100,
    -1, 0, 0xffffffff80000000, -3,
    0, 0, 0, -1,
    -1, 0, -2, 100,
};
#endif

#if defined ALL
// From the sketch remainder_by_negated.
NOINLINE int32_t algebra_29509407(int32_t x, int32_t y) {
  int32_t t = -y;
  int32_t t2 = (int32_t)t;
  return (x & 1023) % (int32_t)t2;
}
static const uint64_t algebra_29509407_inputs[] = {
    23, 0, 0x7fffffff, 100,
    0, 0, 0xffffffffa04c9ab0, -2,
    1, 0, 0xffffffff80000001, -3,
    0, 0, 0, 1,
    2, 0, 2, 3,
    0, 0, 5, -1,
    0, 0, 0xffffffff80000000, 2,
    0, 0, 1, -1,
    0, 0, 0x7fffffff, 3,
    2, 0, 0x7ffffffe, -3,
    2, 0, 0xfffffffffff00402, -3,
    8, 0, 8, 100,
};
#endif

#if defined ALL
// From the sketch remainder_by_negated.
NOINLINE uint32_t algebra_69654067(uint32_t x, uint32_t y) {
  return (x | 1) % (uint32_t)(uint32_t)-y;
}
static const uint64_t algebra_69654067_inputs[] = {
    99, 0, 0xffffffff, 100,
    0xd79bfda9, 0, 0xd79bfda8, 3,
    0, 0, 1, -1,
    2, 0, 0x5cb7d502, -3,
    1, 0, 0x7fffffff, -2,
    3, 0, 3, 1,
    2, 0, 0xa8ef6501, -3,
    1, 0, 0, -3,
    99, 0, 0xfffffffe, 100,
    0, 0, 0xffffffff, 1,
    0, 0, 3, -3,
    1, 0, 1, 1,
};
#endif

#if defined ALL
// From the sketch remainder_by_negated.
NOINLINE int32_t algebra_7268961(int32_t x, uint16_t y) {
  return (x | 1) % (int32_t)(uint16_t)-y;
}
static const uint64_t algebra_7268961_inputs[] = {
    4999, 0, 0x7fffffff, 100,
    -31619, 0, 0xffffffffd79bfda8, 3,
    -1, 0, -1, 1,
    0, 0, 1, -1,
    2, 0, 0x5cb7d502, -3,
    1, 0, 0x7fffffff, -2,
    -2, 0, 0xffffffffa8ef6501, -3,
    0, 0, 3, -3,
    -1, 0, 0xffffffff80000000, -3,
    0, 0, 0, -1,
    -1, 0, -2, 100,
    1, 0, 1, 1,
};
#endif

#if defined ALL
// From the sketch remainder_by_negative.
NOINLINE int32_t algebra_3048529(int32_t x) {
  return x % -0x7fffffff;
}
static const uint64_t algebra_3048529_inputs[] = {
    0, 0, 0x7fffffff,
    -1, 0, 0xffffffff80000000,
    2, 0, 2,
    0x502657fb, 0, 0x502657fb,
    0xffffffffbf2e974a, 0, 0xffffffffbf2e974a,
    0xffffffffb7fe7673, 0, 0xffffffffb7fe7673,
    0, 0, 0,
    -1, 0, -1,
    0x7ffffffe, 0, 0x7ffffffe,
    0x3d78637c, 0, 0x3d78637c,
    0, 0, 0xffffffff80000001,
    0x4cb8bdd2, 0, 0x4cb8bdd2,
};
#endif

// From the sketch remainder_by_negative.
NOINLINE int32_t algebra_60036917(int32_t x) {
  return x % -4;
}
static const uint64_t algebra_60036917_inputs[] = {
    3, 0, 0x7fffffff,
    -1, 0, -5,
    2, 0, 2,
    0, 0, 0,
    1, 0, 5,
    -2, 0, 0xffffffffbf2e974a,
    -1, 0, -1,
    -3, 0, 0xffffffff80000001,
    0, 0, 0xffffffff80000000,
    2, 0, 0x7ffffffe,
    0, 0, 0x3d78637c,
    0, 0, -4,
};

#if defined ALL
// From the sketch remainder_by_negative.
NOINLINE uint32_t algebra_72949647(uint32_t x) {
  return x % 0xfffffffcu;
}
static const uint64_t algebra_72949647_inputs[] = {
    7, 0, 7,
    0xfffffff0, 0, 0xfffffff0,
    0xe6159485, 0, 0xe6159485,
    0x7fffffff, 0, 0x7fffffff,
    1, 0, 1,
    0x80000000, 0, 0x80000000,
    2, 0, 2,
    0, 0, 0,
    3, 0, 0xffffffff,
    11, 0, 11,
    5, 0, 5,
    0xfffffff5, 0, 0xfffffff5,
};
#endif

#if defined ALL
// From the sketch remainder_by_negative.
NOINLINE int32_t algebra_82891564(int32_t x) {
  return x % -7;
}
static const uint64_t algebra_82891564_inputs[] = {
    1, 0, 0x7fffffff,
    -1, 0, -8,
    2, 0, 2,
    0, 0, 0,
    -2, 0, 0xffffffff80000000,
    3, 0, 3,
    -1, 0, -1,
    0, 0, -7,
    0, 0, 0x7ffffffe,
    2, 0, 0x3d78637c,
    6, 0, 0x502657fb,
    1, 0, 8,
};
#endif

#if defined ALL
// From the sketch remainder_by_negative.
NOINLINE int64_t algebra_84821027(int64_t x) {
  int64_t t = x % -5ll;
  return t;
}
static const uint64_t algebra_84821027_inputs[] = {
    2, 0, 0x7c974fad9b2a49d7,
    -2, 0, 0x8368b05264d5b629,
    3, 0, 0x7c974fad9b2a49d8,
    -3, 0, 0x8000000000000000,
    -1, 0, -6,
    0, 0, 0,
    1, 0, 1,
    -1, 0, -1,
    2, 0, 0x7fffffffffffffff,
    -4, 0, -4,
    4, 0, 0x4cc95c68bc389297,
    4, 0, 0x7c974fad9b2a49d9,
};
#endif

// From the sketch remainder_by_negative.
NOINLINE int32_t algebra_90531968(int32_t x) {
  return x % INT32_MIN + 2;
}
static const uint64_t algebra_90531968_inputs[] = {
    9, 0, 7,
    2, 0, 0,
    0xffffffffe6159487, 0, 0xffffffffe6159485,
    0xffffffffc0000002, 0, 0xffffffffc0000000,
    4, 0, 2,
    1, 0, -1,
    3, 0, 1,
    2, 0, 0xffffffff80000000,
    5, 0, 3,
    -1, 0, -3,
    0, 0, -2,
    0x7fffffff, 0, 0x7ffffffd,
};

#if defined ALL
// From the sketch remainder_by_shifted_power.
NOINLINE uint32_t algebra_44240655(uint32_t x, int32_t n) {
  return x % (uint32_t)(4u << n);
}
static const uint64_t algebra_44240655_inputs[] = {
    31, 0, 0xffffffff, 3,
    0x3c9c05ba, 0, 0xbc9c05ba, 29,
    0, 0, 0x80000000, 1,
    1, 0, 1, 3,
    16, 0, 16, 28,
    0x7fffffff, 0, 0x7fffffff, 29,
    0, 0, 0x80000000, 0,
    25, 0, 0x906cb479, 3,
    1, 0, 17, 1,
    0, 0, 0, 1,
    4, 0, 20, 1,
    31, 0, 0x7fffffff, 3,
};
#endif

#if defined ALL
// From the sketch remainder_by_shifted_power.
NOINLINE uint32_t algebra_68687148(uint32_t x, int32_t n) {
  return x / (uint32_t)(1u << n);
}
static const uint64_t algebra_68687148_inputs[] = {
    0, 0, 1, 3,
    2, 0, 2, 0,
    1, 0, 0xfffffff6, 31,
    15, 0, 0xffffffff, 28,
    1, 0, 3, 1,
    0x1b76a901, 0, 0xdbb5480b, 3,
    0xfffffffe, 0, 0xfffffffe, 0,
    0, 0, 0, 28,
    0x7fffffff, 0, 0xffffffff, 1,
    3, 0, 0x7fffffff, 29,
    2, 0, 0x80000000, 30,
    0, 0, 1, 29,
};
#endif

#if defined ALL
// From the sketch remainder_by_shifted_power.
NOINLINE int64_t algebra_81468822(int64_t x, int32_t n) {
  int64_t t = x & 0x7fffffffffffffffll;
  int64_t t2 = 1ll << n;
  int64_t t3 = (int64_t)t2;
  int64_t t4 = t % t3;
  return t4;
}
static const uint64_t algebra_81468822_inputs[] = {
    3, 0, 3, 28,
    0, 0, 0x7fffffffffffffff, 0,
    1, 0, 1, 3,
    2, 0, 2, 30,
    0, 0, 0, 3,
    0, 0, -2, 1,
    5, 0, -3, 3,
    0, 0, 0x8000000000000000, 29,
    1, 0, 1, 30,
    0, 0, 0, 30,
    7, 0, 0x7fffffffffffffff, 3,
    0xc37fe51, 0, 0xdc50c8a64c37fe51, 29,
};
#endif

#if defined ALL
// From the sketch remainder_by_shifted_power.
NOINLINE uint32_t algebra_86757685(uint32_t x, int32_t n) {
  return x % (uint32_t)(1 << n);
}
static const uint64_t algebra_86757685_inputs[] = {
    0, 0, 0xffffff93, 0,
    2, 0, 2, 28,
    1, 0, 3, 1,
    7, 0, 0xffffffff, 3,
    0, 0, 0, 29,
    1, 0, 1, 3,
    0, 0, 5, 0,
    3, 0, 0xeb04c513, 3,
    0, 0, 107, 0,
    1, 0, 1, 29,
    108, 0, 108, 30,
    2, 0, 2, 29,
};
#endif

#if defined ALL
// From the sketch remainder_is_zero.
NOINLINE int32_t algebra_62268891(int32_t x) {
  int32_t t = x % 8;
  return t != 0;
}
static const uint64_t algebra_62268891_inputs[] = {
    1, 0, -1,
    0, 0, 0xffffffff80000000,
    1, 0, 3,
    1, 0, -70,
    1, 0, 1,
    1, 0, 4,
    1, 0, 0xffffffff80000001,
    1, 0, 0x7fffffff,
    0, 0, 0,
    0, 0, 8,
    1, 0, 0x7ffffffe,
    1, 0, 0xffffffffd0897877,
};
#endif

#if defined ALL
// From the sketch remainder_is_zero.
NOINLINE int32_t algebra_67493614(int32_t x) {
  int32_t t = x % 8;
  int32_t t2 = t != 1;
  return t2;
}
static const uint64_t algebra_67493614_inputs[] = {
    1, 0, 0xffffffff80000000,
    0, 0, 1,
    1, 0, 0xffffffff80000001,
    1, 0, 2,
    1, 0, 3,
    1, 0, -1,
    1, 0, -2,
    1, 0, 0,
    1, 0, -9,
    1, 0, -255,
    1, 0, -256,
    1, 0, 0x67b7f84e,
};
#endif

#if defined ALL
// From the sketch remainder_is_zero.
NOINLINE int32_t algebra_76755169(int32_t x) {
  return x % 6 != 0;
}
static const uint64_t algebra_76755169_inputs[] = {
    1, 0, -1,
    0, 0, 0xffffffffef5c1f0e,
    1, 0, 2,
    1, 0, 0x7fffffff,
    1, 0, 0xffffffff80000000,
    1, 0, 9,
    1, 0, 0xffffffffbf95555f,
    0, 0, 0,
    1, 0, 1,
    1, 0, -2,
    1, 0, 0xffffffff80000001,
    0, 0, 6,
};
#endif

#if defined ALL
// From the sketch remainder_is_zero.
NOINLINE int32_t algebra_99691586(int32_t x) {
  return x % -8 != 0;
}
static const uint64_t algebra_99691586_inputs[] = {
    0, 0, 8,
    1, 0, 225,
    1, 0, -7,
    1, 0, 0x7fffffff,
    1, 0, -1,
    1, 0, 0xffffffff820d878c,
    1, 0, 226,
    1, 0, 1,
    0, 0, 0,
    0, 0, 0xffffffff80000000,
    1, 0, 0x7ffffffe,
    1, 0, 0x42ddc99d,
};
#endif

#if defined ALL
// From the sketch remainder_of_minimum.
NOINLINE int32_t algebra_64181895(int32_t k, int32_t y) {
  int32_t x = INT32_MIN + k;
  return (x ^ 8) % -y;
}
static const uint64_t algebra_64181895_inputs[] = {
    -2, 0, 7, -3,
    0, 0, 0, -1,
    -1, 0, 1, 2,
    0, 0, 1, -1,
    -1, 0, 7, 2,
    0, 0, 7, -1,
    0, 0, 0, -3,
    0, 0, 0, 2,
    -2, 0, 1, -3,
};
#endif

#if defined ALL
// From the sketch remainder_of_minimum.
NOINLINE int64_t algebra_81633469(int64_t k, int64_t y) {
  int64_t x = INT64_MIN - k;
  return x % -y;
}
static const uint64_t algebra_81633469_inputs[] = {
    0, 0, 0, 2,
    -2, 0, 0, -3,
    0, 0, 0, -1,
};
#endif

#if defined ALL
// From the sketch remainder_of_multiple.
NOINLINE int32_t algebra_16421620(int32_t x) {
  return (x * 12) % -4;
}
static const uint64_t algebra_16421620_inputs[] = {
    0, 0, 6,
    0, 0, -1,
    0, 0, 135,
    0, 0, 0,
    0, 0, -5,
    0, 0, -2,
    0, 0, 13,
    0, 0, 12,
    0, 0, 1,
    0, 0, 11,
    0, 0, 7,
    0, 0, 137,
};
#endif

// From the sketch remainder_of_multiple.
NOINLINE int32_t algebra_18844019(int32_t x) {
  return (x * 12) % 6;
}
static const uint64_t algebra_18844019_inputs[] = {
    0, 0, 6,
    0, 0, -1,
    0, 0, 135,
    0, 0, 0,
    0, 0, -2,
    0, 0, 1,
    0, 0, 13,
    0, 0, -63,
    0, 0, 12,
    0, 0, 11,
    0, 0, 77,
    0, 0, 7,
};

#if defined ALL
// From the sketch remainder_of_multiple.
NOINLINE uint32_t algebra_210892(uint32_t x) {
  return (x * 12) % 3;
}
static const uint64_t algebra_210892_inputs[] = {
    0, 0, 6,
    1, 0, 0xffffffff,
    2, 0, 0x5f1c4a69,
    0, 0, 0,
    1, 0, 0x7fffffff,
    1, 0, 0xeb8cec78,
    0, 0, 13,
    0, 0, 1,
    1, 0, 0xfffffff9,
    0, 0, 12,
    0, 0, 0x80000000,
    0, 0, 11,
};
#endif

// From the sketch remainder_of_multiple.
NOINLINE int32_t algebra_23366629(int32_t x) {
  return (x * 12) % 24;
}
static const uint64_t algebra_23366629_inputs[] = {
    0, 0, 6,
    -12, 0, -1,
    12, 0, 135,
    0, 0, 0,
    0, 0, -2,
    12, 0, 13,
    -12, 0, 0xffffffffff000001,
    0, 0, 12,
    12, 0, 1,
    12, 0, 11,
    12, 0, 311,
    12, 0, 7,
};

#if defined ALL
// From the sketch remainder_of_multiple.
NOINLINE int32_t algebra_34894281(int32_t x) {
  return (x * 10) % 3;
}
static const uint64_t algebra_34894281_inputs[] = {
    0, 0, 6,
    -1, 0, -1,
    2, 0, 137,
    -2, 0, -2,
    0, 0, 0,
    1, 0, 10,
    2, 0, 11,
    -1, 0, -7,
    0, 0, 9,
    0, 0, 135,
    2, 0, 32,
    1, 0, 7,
};
#endif

#if defined ALL
// From the sketch remainder_of_multiple.
NOINLINE int32_t algebra_45226694(int32_t x) {
  return (x * 12) % 3;
}
static const uint64_t algebra_45226694_inputs[] = {
    0, 0, 6,
    0, 0, -1,
    0, 0, 135,
    0, 0, 0,
    0, 0, -2,
    0, 0, 13,
    0, 0, -7,
    0, 0, 12,
    0, 0, 11,
    0, 0, 38,
    0, 0, 7,
    0, 0, 137,
};
#endif

#if defined ALL
// From the sketch remainder_of_multiple.
NOINLINE int32_t algebra_64643920(int32_t x) {
  int32_t t = x * 12;
  return t % 3;
}
static const uint64_t algebra_64643920_inputs[] = {
    0, 0, 0,
    0, 0, 154,
    0, 0, 0xffffffffffeb8e5e,
    0, 0, 11,
    0, 0, -3,
    0, 0, 1,
    0, 0, -1,
    0, 0, 13,
    0, 0, 12,
    0, 0, 3,
    0, 0, 8,
    0, 0, 143,
};
#endif

#if defined ALL
// From the sketch remainder_of_multiple.
NOINLINE int32_t algebra_69702751(int32_t x) {
  return (x * -12) % 3;
}
static const uint64_t algebra_69702751_inputs[] = {
    0, 0, 6,
    0, 0, -2,
    0, 0, 0,
    0, 0, -97,
    0, 0, 135,
    0, 0, -1,
    0, 0, -11,
    0, 0, -12,
    0, 0, -13,
    0, 0, 7,
    0, 0, 137,
    0, 0, -96,
};
#endif

#if defined ALL
// From the sketch remainder_twice.
NOINLINE int64_t algebra_35380458(int64_t x, int64_t y) {
  int64_t t = x % y;
  int64_t t2 = t % y;
  return t2;
}
static const uint64_t algebra_35380458_inputs[] = {
    0, 0, 0xffffffffffffe00, 0xffffffffffffe00,
    3, 0, 3, 0xf000000000000200,
    0x876a03f750f77fcd, 0, 0x876a03f750f77fcd, 0x7fffffffffffffff,
    0xf33e1ac3e4e3a8fe, 0, 0xf33e1ac3e4e3a8fe, 0xf33e1ac3e4e3a8fd,
    1, 0, 0xffffffffffffe00, 0xffffffffffffdff,
    2, 0, 2, 0xffffffffffffdff,
    0, 0, 0x8000000000000000, 0x8000000000000000,
    4095, 0, 0x7fffffffffffffff, 0xffffffffffffe00,
    0, 0, 0xf0000000000001ff, -1,
    0, 0, 0xc9d3bb5e06827916, 1,
    0, 0, 0xf000000000000200, 0xffffffffffffe00,
    3, 0, 3, 4,
};
#endif

#if defined ALL
// From the sketch remainder_twice.
NOINLINE uint64_t algebra_84944720(uint64_t x, uint64_t y) {
  uint64_t t = x % y;
  uint64_t t2 = -y;
  uint64_t t3 = t % t2;
  return t3;
}
static const uint64_t algebra_84944720_inputs[] = {
    103, 0, 0xa98790e9c524a1cb, 212,
    210, 0, 210, -211,
    1, 0, 1, 211,
    0, 0, 0xfce3c34a69b1ce9e, 0xfce3c34a69b1ce9e,
    0, 0, 0x8000000000000000, 0x8000000000000000,
    0, 0, 2, 1,
    1, 0, 211, 210,
    8, 0, 8, 0x7fffffffffffffff,
    68, 0, -1, 211,
    0, 0, 210, 210,
    211, 0, 211, 212,
    0, 0, 211, 211,
};
#endif

#if defined ALL
// From the sketch scale_down_and_up.
NOINLINE int32_t algebra_1304805(int32_t x) {
  return (x / 8) * 8;
}
static const uint64_t algebra_1304805_inputs[] = {
    8, 0, 9,
    0xffffffff80000008, 0, 0xffffffff80000001,
    64, 0, 64,
    0x7ffffff8, 0, 0x7fffffff,
    0, 0, 0,
    0xffffffff80000000, 0, 0xffffffff80000000,
    0, 0, 1,
    0xffffffffa24d6200, 0, 0xffffffffa24d61fc,
    0, 0, -1,
    -8, 0, -9,
    0, 0, 7,
    -2048, 0, -2049,
};
#endif

#if defined ALL
// From the sketch scale_down_and_up.
NOINLINE uint32_t algebra_38515538(uint32_t x) {
  return (x / 2) * 2;
}
static const uint64_t algebra_38515538_inputs[] = {
    8, 0, 9,
    0, 0, 1,
    0xfffffff6, 0, 0xfffffff7,
    2, 0, 2,
    0xfffffffe, 0, 0xfffffffe,
    0x80000000, 0, 0x80000000,
    4, 0, 4,
    6, 0, 7,
    0x7ffffffe, 0, 0x7fffffff,
    0, 0, 0,
    0xfffffffe, 0, 0xffffffff,
    0x4751b0e0, 0, 0x4751b0e0,
};
#endif

#if defined ALL
// From the sketch scale_down_and_up.
NOINLINE uint32_t algebra_44655709(uint32_t x) {
  return (x / 8) * 8;
}
static const uint64_t algebra_44655709_inputs[] = {
    8, 0, 9,
    0xfffff7f8, 0, 0xfffff7ff,
    64, 0, 64,
    0, 0, 1,
    0x80000000, 0, 0x80000000,
    0x7ffffff8, 0, 0x7fffffff,
    0, 0, 0,
    0xfffffff8, 0, 0xfffffffe,
    0xfffffff8, 0, 0xffffffff,
    0, 0, 7,
    0x4751b0e0, 0, 0x4751b0e0,
    8, 0, 8,
};
#endif

#if defined ALL
// From the sketch scale_down_and_up.
NOINLINE uint32_t algebra_85998568(uint32_t x) {
  return (x / 8) * 4;
}
static const uint64_t algebra_85998568_inputs[] = {
    4, 0, 9,
    0, 0, 1,
    0x3ffffffc, 0, 0x7fffffff,
    16, 0, 32,
    0x7ffffff0, 0, 0xffffffe0,
    0x7ffffffc, 0, 0xfffffffd,
    0x40000000, 0, 0x80000000,
    0, 0, 0,
    0x7ffffffc, 0, 0xffffffff,
    20, 0, 40,
    16, 0, 33,
    0, 0, 7,
};
#endif

#if defined ALL
// From the sketch scale_down_and_up.
NOINLINE uint64_t algebra_87619403(uint64_t x) {
  return (x / 8) * 8;
}
static const uint64_t algebra_87619403_inputs[] = {
    0, 0, 2,
    -8, 0, -1,
    64, 0, 65,
    0, 0, 1,
    8, 0, 11,
    -64, 0, -63,
    -2048, 0, -2048,
    56, 0, 63,
    0x7ffffffffffffff8, 0, 0x7fffffffffffffff,
    0, 0, 0,
    8, 0, 8,
    8, 0, 10,
};
#endif

#if defined ALL
// From the sketch scale_down_and_up.
NOINLINE uint32_t algebra_96870468(uint32_t x) {
  return (x / 6) * 6;
}
static const uint64_t algebra_96870468_inputs[] = {
    6, 0, 9,
    0xfffffe7c, 0, 0xfffffe7f,
    0, 0, 1,
    36, 0, 36,
    0x7ffffffe, 0, 0x7fffffff,
    0, 0, 0,
    0xfffffffc, 0, 0xfffffffe,
    0x7ffffffe, 0, 0x80000000,
    0xfffffffc, 0, 0xffffffff,
    6, 0, 7,
    0x4751b0e0, 0, 0x4751b0e0,
    6, 0, 6,
};
#endif

#if defined ALL
// From the sketch scale_up_and_down.
NOINLINE uint64_t algebra_34742893(uint64_t x) {
  return (x * 6) / 6;
}
static const uint64_t algebra_34742893_inputs[] = {
    6, 0, 6,
    0x2aaaaaaaaaaaaaa3, 0, -7,
    0, 0, 0,
    0xffffffff, 0, 0xffffffff,
    0x2aaaaaaaaaaaa92a, 0, -384,
    5, 0, 5,
    7, 0, 7,
    0x2aaaaaaaaaaaaaa9, 0, 0x7fffffffffffffff,
    0x2aaaaaaaaaaaaaa9, 0, -1,
    64, 0, 64,
    0x6b4be4be1e14fcb, 0, 0x6b4be4be1e14fcb,
    0xaf700fe4efaa0d3, 0, 0xe04c5653a44ff629,
};
#endif

#if defined ALL
// From the sketch scale_up_and_down.
NOINLINE int32_t algebra_60245582(int32_t x) {
  return (x * 16) / 16;
}
static const uint64_t algebra_60245582_inputs[] = {
    15, 0, 15,
    -1024, 0, -1024,
    65536, 0, 65536,
    1, 0, 1,
    -1, 0, -1,
    -257, 0, -257,
    17, 0, 17,
    16, 0, 16,
    9, 0, 9,
    2, 0, 2,
    257, 0, 257,
    255, 0, 255,
};
#endif

#if defined ALL
// From the sketch scale_up_and_down.
NOINLINE uint32_t algebra_69918203(uint32_t x) {
  uint32_t t = x * 16;
  uint32_t t2 = t / 4;
  return t2;
}
static const uint64_t algebra_69918203_inputs[] = {
    0, 0, 0,
    0x3ffffffc, 0, 0xffffffff,
    64, 0, 16,
    14340, 0, 3585,
    4, 0, 1,
    0x14484fc4, 0, 0x951213f1,
    0x3fffffc0, 0, 0xfffffff0,
    0x3ffffffc, 0, 0x7fffffff,
    60, 0, 15,
    68, 0, 17,
    36, 0, 9,
    24, 0, 6,
};
#endif

#if defined ALL
// From the sketch scale_up_and_down.
NOINLINE uint32_t algebra_77312244(uint32_t x) {
  uint32_t t = x * 8;
  return t / 8;
}
static const uint64_t algebra_77312244_inputs[] = {
    2049, 0, 2049,
    0x1ffff800, 0, 0xfffff800,
    0, 0, 0,
    1, 0, 1,
    8, 0, 8,
    0, 0, 0x80000000,
    7, 0, 7,
    9, 0, 9,
    0x1ffff801, 0, 0xfffff801,
    0x1fffffff, 0, 0x7fffffff,
    0x1fffffff, 0, 0xffffffff,
    71, 0, 71,
};
#endif

#if defined ALL
// From the sketch scale_within_ranges.
NOINLINE uint32_t algebra_30025277(uint32_t x, uint32_t y) {
  uint32_t a = x % 0x10003;
  uint32_t b = y % 0xffff + 1;
  return (a * b) / b;
}
static const uint64_t algebra_30025277_inputs[] = {
    8, 0, 0xffffffff, 0,
    7, 0, 0xfffffffe, 6,
    0, 0, 0, 7,
    1, 0, 1, 0xffff0000,
    65535, 0, 65535, 0xfffffffd,
    9, 0, 0xfffefffd, 0x1ffff,
    32774, 0, 0x80000000, 0x80000000,
    8, 0, 8, 0xffffffff,
    32773, 0, 0x7fffffff, 0xfffefffd,
    13466, 0, 0xf3500e81, 2,
    6, 0, 65545, 6,
    65535, 0, 65535, 65539,
};
#endif

#if defined ALL
// From the sketch scale_within_ranges.
NOINLINE uint32_t algebra_37366814(uint32_t x, uint32_t y) {
  uint32_t a = x % 0x2dc6c0;
  uint32_t b = y % 0xffff + 1;
  return (a * b) / b;
}
static const uint64_t algebra_37366814_inputs[] = {
    0x1e04bf, 0, 0xffffffff, 0,
    0, 0, 0, 7,
    0x1e04be, 0, 0xfffffffe, 6,
    1, 0, 1, 0xffff0000,
    65535, 0, 65535, 0xfffffffd,
    0x1e04c0, 0, 0xffd23940, 0x1ffff,
    0x1e607, 0, 0x80000000, 0x80000000,
    0x203281, 0, 0xf3500e81, 2,
    8, 0, 8, 0xffffffff,
    0x2b09a, 0, 0x7fffffff, 0xc8348f0b,
    0, 0, 0, 0,
    65535, 0, 65535, 0x2dc6c0,
};
#endif

#if defined ALL
// From the sketch scale_within_ranges.
NOINLINE uint32_t algebra_6321822(uint32_t x, uint32_t y) {
  uint32_t a = x % 0x10000;
  uint32_t b = y % 0x2dc6c0 + 1;
  return (a * b) / b;
}
static const uint64_t algebra_6321822_inputs[] = {
    65535, 0, 0xffffffff, 0,
    50880, 0, 0x2dc6c0, 65536,
    1, 0, 1, 0x79cd8fff,
    0, 0, 0xffff0000, 0x86327000,
    1531, 0, 0x7fda1a3f, 0x80000000,
    3713, 0, 0xf3500e81, 2,
    1, 0, 1, 0,
    0, 0, 0, 0,
    466, 0, 0x7fffffff, 0xfb5b04c1,
    38, 0, 0xfffffffe, 0xffffffff,
    0, 0, 0x80000000, 0x80000000,
    50880, 0, 0x2dc6c0, 0xffb4fb3e,
};
#endif

// From the sketch scale_within_ranges.
NOINLINE uint32_t algebra_77209352(uint32_t x, uint32_t y) {
  uint32_t a = x % 0x10000;
  uint32_t b = y % 0x10003 + 1;
  return (a * b) / b;
}
static const uint64_t algebra_77209352_inputs[] = {
    65535, 0, 0xffffffff, 0,
    0, 0, 0xffff0000, 0xfff9fff7,
    8, 0, 65544, 0xfffffffe,
    1, 0, 1, 0x60008,
    3, 0, 65539, 0xfffefff5,
    65527, 0, 0xfff9fff7, 65535,
    0, 0, 0x80000000, 0x80000000,
    8, 0, 8, 0xffffffff,
    65535, 0, 0x7fffffff, 0xea0aac15,
    0, 0, 0, 7,
    3713, 0, 0xf3500e81, 2,
    1, 0, 1, 0,
};

#if defined ALL
// From the sketch scale_within_ranges.
NOINLINE uint32_t algebra_82243591(uint32_t x, uint32_t y) {
  uint32_t a = x % 0x10000;
  uint32_t b = y % 0xffff + 1;
  return (a * b) / b;
}
static const uint64_t algebra_82243591_inputs[] = {
    65535, 0, 0xffffffff, 0,
    0, 0, 0xffff0000, 0x1ffff,
    2, 0, 2, 0xfffffffe,
    1, 0, 1, 0,
    65535, 0, 65535, 0xfffffffd,
    3713, 0, 0xf3500e81, 2,
    0, 0, 0x80000000, 0x80000000,
    65535, 0, 0x7fffffff, 0x8eb4076c,
    0, 0, 0, 0,
    65534, 0, 0xfffffffe, 0xffffffff,
    65535, 0, 0x1ffff, 1,
    65535, 0, 65535, 65536,
};
#endif

#if defined ALL
// From the sketch shift_back.
NOINLINE uint8_t algebra_3368659(uint8_t x) {
  return (uint8_t)((uint8_t)x << 3) >> 2;
}
static const uint64_t algebra_3368659_inputs[] = {
    2, 0, 1,
    0, 0, 0,
    58, 0, 253,
    22, 0, 11,
    48, 0, 248,
    24, 0, 12,
    62, 0, 127,
    62, 0, 255,
    0, 0, 128,
    6, 0, 3,
    18, 0, 137,
    4, 0, 2,
};
#endif

#if defined ALL
// From the sketch shift_back.
NOINLINE uint32_t algebra_38001079(uint32_t x) {
  return (uint32_t)((uint32_t)x << 3) >> 2;
}
static const uint64_t algebra_38001079_inputs[] = {
    2, 0, 1,
    0, 0, 0,
    0x3ffffffa, 0, 0xfffffffd,
    22, 0, 11,
    0x3ffffff0, 0, 0xfffffff8,
    24, 0, 12,
    0x3ffffffe, 0, 0x7fffffff,
    0x3ffffffe, 0, 0xffffffff,
    0, 0, 0x80000000,
    6, 0, 3,
    0x12081694, 0, 0x89040b4a,
    4, 0, 2,
};
#endif

// From the sketch shift_back.
NOINLINE uint32_t algebra_47268280(uint32_t x) {
  return (uint32_t)((uint32_t)x << 3) >> 3;
}
static const uint64_t algebra_47268280_inputs[] = {
    0, 0, 0,
    8, 0, 8,
    0x1fffffff, 0, 0xffffffff,
    1, 0, 1,
    0, 0, 0x80000000,
    0x1ffffffe, 0, 0xfffffffe,
    9, 0, 9,
    0x1ffffffd, 0, 0xfffffffd,
    0x1fffffff, 0, 0x7fffffff,
    24, 0, 24,
    10, 0, 10,
    0x14d92978, 0, 0x14d92978,
};

#if defined ALL
// From the sketch shift_back.
NOINLINE int32_t algebra_8629238(int32_t x) {
  return (int32_t)((uint32_t)x << 3) >> 3;
}
static const uint64_t algebra_8629238_inputs[] = {
    0, 0, 0xffffffff80000000,
    8, 0, 8,
    -1, 0, -1,
    9, 0, 9,
    -3, 0, -3,
    -2, 0, -2,
    1, 0, 1,
    -1, 0, 0x7fffffff,
    24, 0, 24,
    10, 0, 10,
    -2, 0, 0x7ffffffe,
    0xfffffffff4d92978, 0, 0x14d92978,
};
#endif

#if defined ALL
// From the sketch shift_back.
NOINLINE uint32_t algebra_87102894(uint32_t x) {
  return (uint32_t)((uint32_t)x << 31) >> 31;
}
static const uint64_t algebra_87102894_inputs[] = {
    1, 0, 0x7fffffff,
    0, 0, 0xfffffff4,
    1, 0, 0xffffffff,
    1, 0, 0xdd3345c1,
    1, 0, 9,
    0, 0, 0,
    0, 0, 6,
    0, 0, 0x80000000,
    1, 0, 1,
    0, 0, 0xfffffffe,
    0, 0, 0xe6ad57f2,
    1, 0, 0xe6107d91,
};
#endif

#if defined ALL
// From the sketch shift_back.
NOINLINE uint8_t algebra_99485089(uint8_t x) {
  return (uint8_t)((uint8_t)x << 3) >> 3;
}
static const uint64_t algebra_99485089_inputs[] = {
    1, 0, 1,
    0, 0, 0,
    29, 0, 253,
    12, 0, 12,
    3, 0, 3,
    31, 0, 127,
    31, 0, 255,
    30, 0, 254,
    0, 0, 128,
    7, 0, 231,
    23, 0, 23,
    9, 0, 137,
};
#endif

#if defined ALL
// From the sketch shifts_as_product.
NOINLINE int64_t algebra_67109224(uint32_t x) {
  uint32_t t_ = (x << 2) + (x << 3);
  return t_;
}
static const uint64_t algebra_67109224_inputs[] = {
    0, 0, 0x40000000,
    36, 0, 3,
    0xfffffff4, 0, -1,
    12, 0, 1,
    0, 0, 0,
    0xffffffe8, 0, -2,
    3060, 0, 255,
    24, 0, 2,
};
#endif

#if defined ALL
// From the sketch shifts_as_product.
NOINLINE int64_t algebra_68844798(uint32_t x) {
  uint32_t t_ = x - (x << 1);
  return t_ > 0;
}
static const uint64_t algebra_68844798_inputs[] = {
    1, 0, -1,
    0, 0, 0,
    1, 0, 2,
    1, 0, -2,
    1, 0, 1,
    1, 0, 255,
    1, 0, 0x40000000,
    1, 0, 3,
};
#endif

#if defined ALL
// From the sketch shifts_as_product.
NOINLINE int64_t algebra_71829489(uint64_t x) {
  uint64_t t_ = x + (x << 3);
  return t_ < 0;
}
static const uint64_t algebra_71829489_inputs[] = {
    0, 0, 0x40000000,
    0, 0, 0,
    0, 0, -1,
    0, 0, 1,
    0, 0, -2,
    0, 0, 255,
    0, 0, 2,
    0, 0, 3,
};
#endif

#if defined ALL
// From the sketch shifts_as_product.
NOINLINE int64_t algebra_86274507(int32_t x) {
  int32_t t_ = x + (x << 1);
  return t_;
}
static const uint64_t algebra_86274507_inputs[] = {
    9, 0, 3,
    0, 0, 0,
    6, 0, 2,
    3, 0, 1,
    765, 0, 255,
};
#endif

#if defined ALL
// From the sketch sum_narrowed.
NOINLINE int64_t algebra_30892456(int32_t x, uint32_t y) {
  int32_t t_ = (int64_t)x - (int64_t)y;
  return t_ > x;
}
static const uint64_t algebra_30892456_inputs[] = {
    0, 0, 0x1fffff80, 0x1fffff80,
    1, 0, 9, 0xffffffff,
    0, 0, 0xffffffff9fffff7e, 1,
    0, 0, 0x7fffffff, 0x80000000,
    0, 0, 3, 0,
    0, 0, 0x1fffff80, 0x1fffff7f,
    1, 0, 0, 0xe0000080,
    0, 0, 0xffffffff9fffff81, 0x1fffff7f,
    0, 0, 0x1fffff7f, 1,
    0, 0, 1, 8,
    1, 0, 0xffffffff80000000, 0x80000000,
    1, 0, 0xffffffffa320da1a, 0xe000007f,
};
#endif

#if defined ALL
// From the sketch sum_narrowed.
NOINLINE int64_t algebra_47852562(int16_t x, int16_t y) {
  int64_t t = (int64_t)x;
  int64_t t2 = (int64_t)y;
  int64_t t3 = t - t2;
  int16_t t_ = t3;
  return t_ < x;
}
static const uint64_t algebra_47852562_inputs[] = {
    1, 0, 161, 32766,
    0, 0, 162, -2,
    0, 0, -2, 0,
    0, 0, -21803, -21803,
    1, 0, 162, 9,
    0, 0, -2, -1,
    0, 0, -32767, -32768,
    1, 0, -2, 1,
    0, 0, 0, 0,
    0, 0, -1, -161,
    1, 0, 1, 161,
    0, 0, -32768, -161,
};
#endif

#if defined ALL
// From the sketch sum_narrowed.
NOINLINE int64_t algebra_52935965(int8_t x, int8_t y) {
  int8_t t_ = (int64_t)x - 100ll;
  int32_t t = x < x;
  return t;
}
static const uint64_t algebra_52935965_inputs[] = {
    0, 0, 99, 98,
    0, 0, -128, -1,
    0, 0, 0, 0,
    0, 0, 100, 127,
    0, 0, -3, 101,
    0, 0, 127, 1,
    0, 0, 1, 16,
    0, 0, -1, 0,
    0, 0, -2, -1,
    0, 0, 16, 127,
    0, 0, 87, 86,
    0, 0, 4, 99,
};
#endif

#if defined ALL
// From the sketch sum_narrowed_by_mask.
NOINLINE int64_t algebra_20433119(int8_t x, uint8_t y) {
  int64_t a = x;
  int64_t b = y;
  int64_t s = a + b;
  return s & 127;
}
static const uint64_t algebra_20433119_inputs[] = {
    2, 0, -127, 1,
    127, 0, 127, 0,
    0, 0, 1, 127,
    1, 0, -1, 2,
    27, 0, -108, 7,
    0, 0, 0, 0,
    127, 0, 126, 129,
    0, 0, -128, 128,
    59, 0, 5, 182,
    127, 0, -9, 8,
    107, 0, 118, 117,
    127, 0, -128, 255,
};
#endif

#if defined ALL
// From the sketch sum_narrowed_by_mask.
NOINLINE int64_t algebra_26271319(int8_t x, int8_t y) {
  int64_t a = x;
  int64_t b = y;
  int64_t s = a + b;
  return s & (uint8_t)255;
}
static const uint64_t algebra_26271319_inputs[] = {
    130, 0, 1, -127,
    255, 0, -1, 0,
    0, 0, -2, 2,
    127, 0, 126, 1,
    126, 0, 7, 119,
    127, 0, -128, -1,
    128, 0, 0, -128,
    90, 0, -83, -83,
    1, 0, -1, 2,
    147, 0, -1, -108,
    253, 0, 126, 127,
    235, 0, 118, 117,
};
#endif

#if defined ALL
// From the sketch sum_narrowed_by_mask.
NOINLINE int64_t algebra_4721344(int8_t x, int8_t y) {
  int64_t a = x;
  int64_t b = y;
  int64_t s = a + b;
  return s & -2;
}
static const uint64_t algebra_4721344_inputs[] = {
    -256, 0, -128, -127,
    120, 0, 120, 1,
    0, 0, 1, 0,
    126, 0, 127, -1,
    -2, 0, -127, 125,
    -2, 0, -1, 0,
    0, 0, -44, 44,
    4, 0, 7, -2,
    -256, 0, -127, -128,
    130, 0, 5, 126,
    -246, 0, -118, -127,
    236, 0, 118, 119,
};
#endif

#if defined ALL
// From the sketch sum_narrowed_by_mask.
NOINLINE int64_t algebra_67322093(int8_t x, int8_t y) {
  int64_t a = x;
  int64_t b = y;
  int64_t s = a + b;
  return s & 127;
}
static const uint64_t algebra_67322093_inputs[] = {
    2, 0, -127, -127,
    127, 0, 127, 0,
    0, 0, -2, 2,
    19, 0, -1, -108,
    6, 0, 1, 5,
    127, 0, 0, -1,
    7, 0, 6, 1,
    1, 0, 1, 0,
    23, 0, 23, -128,
    127, 0, -128, -1,
    125, 0, 126, 127,
    0, 0, 0, 0,
};
#endif

#if defined ALL
// From the sketch sum_narrowed_by_mask.
NOINLINE int64_t algebra_88652404(int8_t x, int8_t y) {
  int64_t a = x;
  int64_t b = y;
  int64_t s = a + b;
  return s & 511ll;
}
static const uint64_t algebra_88652404_inputs[] = {
    386, 0, 1, -127,
    511, 0, -1, 0,
    0, 0, -2, 2,
    127, 0, 126, 1,
    126, 0, 7, 119,
    383, 0, -128, -1,
    384, 0, 0, -128,
    346, 0, -83, -83,
    1, 0, -1, 2,
    403, 0, -1, -108,
    253, 0, 126, 127,
    235, 0, 118, 117,
};
#endif

#if defined ALL
// From the sketch sum_narrowed_by_mask.
NOINLINE int64_t algebra_89597819(uint16_t x, uint16_t y) {
  int64_t a = x;
  int64_t b = y;
  int64_t t = a + b;
  int64_t s = t;
  return s & 127;
}
static const uint64_t algebra_89597819_inputs[] = {
    4, 0, 32768, 4,
    1, 0, 0, 1,
    127, 0, 127, 32768,
    0, 0, 0, 0,
    123, 0, 16254, 16253,
    127, 0, 1, 65534,
    126, 0, 65535, 65535,
    58, 0, 61085, 61085,
    126, 0, 32767, 32767,
    127, 0, 65534, 1,
    2, 0, 16129, 1,
    0, 0, 16129, 65535,
};
#endif

#if defined ALL
// From the sketch sum_of_fields_narrowed.
struct algebra_31257320_Fields {
  uint32_t a : 5;
  uint32_t b : 5;
  uint32_t c : 5;
};
NOINLINE int64_t algebra_31257320(uint32_t x, uint32_t y) {
  struct algebra_31257320_Fields s;
  s.a = x;
  s.b = y;
  s.c = y;
  int64_t t = (int64_t)s.b;
  s.c = (int64_t)s.a - t;
  return s.c;
}
static const uint64_t algebra_31257320_inputs[] = {
    1, 0, 7, 6,
    3, 0, 0x60262aa, 7,
    0, 0, 0x80000000, 0,
    0, 0, 1, 1,
    30, 0, 0xece3d618, 0xfffffffa,
    31, 0, 0xece3d619, 0xfffffffa,
    30, 0, 0x68feabde, 0x80000000,
    25, 0, 0xfffffff8, 0xffffffff,
    1, 0, 0xfffffffe, 0xfffffffd,
    23, 0, 0x7fffffff, 8,
    1, 0, 1, 0,
    24, 0, 0xffffffff, 7,
};
#endif

#if defined ALL
// From the sketch sum_of_fields_narrowed.
struct algebra_70260050_Fields {
  int64_t a : 5;
  int64_t b : 13;
  int64_t c : 5;
};
NOINLINE int64_t algebra_70260050(int64_t x, int64_t y) {
  struct algebra_70260050_Fields s;
  s.a = x;
  s.b = y;
  s.c = y;
  s.c = (int64_t)(int64_t)s.a - (int64_t)(int64_t)s.c;
  return (int64_t)s.c;
}
static const uint64_t algebra_70260050_inputs[] = {
    6, 0, 0x3878e88eabd4f607, 1,
    -5, 0, 0, 5,
    -1, 0, 1, 2,
    -2, 0, -2, 0,
    0, 0, 0x7fffffffffffffff, -1,
    5, 0, 2, 0x7ffffffffffffffd,
    -1, 0, -3, 0x7ffffffffffffffe,
    1, 0, 0, 0x7fffffffffffffff,
    -1, 0, -1, 0x8000000000000000,
    -1, 0, 0x8000000000000000, 0x8000000000000001,
    -16, 0, -8, 0x82e6b27a4019cde8,
    0, 0, 1, 1,
};
#endif

#if defined ALL
// From the sketch term_cancels.
NOINLINE int64_t algebra_1764544(uint32_t x, uint32_t y) {
  uint32_t t = x + y;
  int64_t t2 = (int64_t)t;
  return t2 - (int64_t)x;
}
static const uint64_t algebra_1764544_inputs[] = {
    6, 0, 10, 6,
    1, 0, 0, 1,
    0xffffffff0000000b, 0, 0xfffffff5, 11,
    0, 0, 11, 0,
    0xffffffff, 0, 0, 0xffffffff,
    -11, 0, 0xfffffff4, 0xfffffff5,
    -11, 0, 0xfffffff5, 0xfffffff5,
    -2, 0, 10, 0xfffffffe,
    0, 0, 1, 0,
    -1, 0, 11, 0xffffffff,
    11, 0, 0x7ffffff5, 11,
    9, 0, 9, 9,
};
#endif

#if defined ALL
// From the sketch term_cancels.
NOINLINE int64_t algebra_41823564(uint32_t x, uint32_t y) {
  uint32_t t = x + y;
  uint32_t t2 = (uint32_t)t;
  return t2 - (uint32_t)x;
}
static const uint64_t algebra_41823564_inputs[] = {
    6, 0, 10, 6,
    1, 0, 0, 1,
    0xfffffff5, 0, 0xfffffff5, 0xfffffff5,
    0, 0, 11, 0,
    0xffffffff, 0, 0, 0xffffffff,
    0xfffffff5, 0, 0xfffffff4, 0xfffffff5,
    1, 0, 0xffffffff, 1,
    11, 0, 0x7ffffff5, 11,
    0xfffffffe, 0, 10, 0xfffffffe,
    0, 0, 1, 0,
    0x80000001, 0, 0x80000000, 0x80000001,
    0x80000000, 0, 9, 0x80000000,
};
#endif

#if defined ALL
// From the sketch term_cancels.
NOINLINE int64_t algebra_50389059(uint32_t x, uint32_t y) {
  uint32_t t = x + y;
  uint32_t t2 = (uint32_t)t;
  int32_t t3 = t2 - (uint32_t)x < 0;
  return t3;
}
static const uint64_t algebra_50389059_inputs[] = {
    0, 0, 7, 0x775b8fec,
    0, 0, 1, 1,
    0, 0, 0xffffffff, 0,
    0, 0, 0x88a47014, 0xffffffff,
    0, 0, 0x80000000, 0x80000000,
    0, 0, 0, 0xa7c3ca9c,
    0, 0, 0x80000001, 0x80000000,
    0, 0, 0, 0x7fffffff,
    0, 0, 0x775b8fee, 0x775b8fed,
    0, 0, 0, 0x80000000,
    0, 0, 0xffffffff, 0x9b748ca9,
    0, 0, 0x7fffffff, 0x775b8fee,
};
#endif

#if defined ALL
// From the sketch term_cancels.
NOINLINE int64_t algebra_60103770(uint64_t x, uint64_t y) {
  return (uint64_t)(x + y) - (uint64_t)x;
}
static const uint64_t algebra_60103770_inputs[] = {
    0x80000000, 0, 1, 0x80000000,
    -2, 0, 0x80000000, -2,
    -1, 0, -2, -1,
    0, 0, 0, 0,
    0x80000001, 0, 0x7fffffffffffffff, 0x80000001,
    0x8000000000000000, 0, -1, 0x8000000000000000,
    0x7fffffffffffffff, 0, 0x8000000000000000, 0x7fffffffffffffff,
    1, 0, 5, 1,
    0, 0, 0xbf59e8de490be263, 0,
    0x7fffffffffffffff, 0, 1, 0x7fffffffffffffff,
    -3, 0, 0x80000000, -3,
    0x8000000000000002, 0, 0x7fffffffffffffff, 0x8000000000000002,
};
#endif

#if defined ALL
// From the sketch term_cancels.
NOINLINE int64_t algebra_80818166(uint32_t x, uint32_t y) {
  uint32_t t = x + y;
  int32_t t2 = (int32_t)t;
  return t2 - (int32_t)x;
}
static const uint64_t algebra_80818166_inputs[] = {
    6, 0, 10, 6,
    -11, 0, 9, 0xfffffff5,
    1, 0, 0, 1,
    0x9d428b3, 0, 0xf62bd74d, 0x9d428b3,
    0, 0, 0xffffffff, 0,
    -11, 0, 0xfffffff4, 0xfffffff5,
    -3, 0, 10, 0xfffffffd,
    0, 0, 1, 0,
    -12, 0, 0xfffffff5, 0xfffffff4,
    0xffffffff80000000, 0, 9, 0x80000000,
    10, 0, 0xa7c3ca9c, 10,
    9, 0, 9, 9,
};
#endif

#if defined ALL
// From the sketch term_cancels.
NOINLINE int64_t algebra_91439865(uint32_t x, uint32_t y) {
  uint32_t t = x + y;
  uint32_t t2 = (uint32_t)t;
  int32_t t3 = t2 - (uint32_t)x > 0;
  return t3;
}
static const uint64_t algebra_91439865_inputs[] = {
    1, 0, 7, 0x775b8fec,
    0, 0, 0, 0,
    1, 0, 0x80000002, 1,
    1, 0, 0xffffffff, 0x9b748ca9,
    1, 0, 0x775b8fec, 0xfffffffe,
    1, 0, 0x80000001, 0x80000000,
    1, 0, 0, 0xffffffff,
    1, 0, 0, 0x7fffffff,
    1, 0, 0, 0x80000000,
    1, 0, 1, 0x775b8fed,
    1, 0, 0x80000000, 0x80000000,
    1, 0, 0, 1,
};
#endif

#if defined ALL
// From the sketch term_cancels_between_pairs.
NOINLINE uint32_t algebra_39468650(uint32_t x, uint32_t y, uint32_t z) {
  return x + y + (z - x);
}
static const uint64_t algebra_39468650_inputs[] = {
    0xffffffff, 0, 0xfffffffe, 0xffffffff, 0,
    8, 0, 9, 0, 8,
    0xe0e00318, 0, 0, 1, 0xe0e00317,
    0x7fffffff, 0, 0x80000000, 0x80000000, 0xffffffff,
    0, 0, 4, 0x80000001, 0x7fffffff,
    1, 0, 1, 0xffffffff, 2,
    0x5396775b, 0, 0xffffffff, 0x53967753, 8,
    0xfffffffc, 0, 0, 0xfffffffe, 0xfffffffe,
    0x80000000, 0, 0x7fffffff, 0, 0x80000000,
    17, 0, 5, 4, 13,
    0xfffffffd, 0, 0, 0xffffffff, 0xfffffffe,
    0x516c5d48, 0, 0x516c5d47, 1, 0x516c5d47,
};
#endif

#if defined ALL
// From the sketch term_cancels_between_pairs.
NOINLINE int64_t algebra_89041104(int64_t x, int64_t y, int64_t z) {
  int64_t t = (x - y) + (z - x);
  return t;
}
static const uint64_t algebra_89041104_inputs[] = {
    0xd454dd761aba4d20, 0, 5, 5, 0xd454dd761aba4d25,
    0, 0, 0, 1, 1,
    9, 0, -1, -3, 6,
    0x8000000000000007, 0, 6, 0x7ffffffffffffffe, 5,
    1, 0, -2, -1, 0,
    6, 0, 0x7fffffffffffffff, 4, 10,
    -7, 0, -2, 5, -2,
    2, 0, 6, 5, 7,
    -1, 0, 0x8000000000000004, 4, 3,
    0x7fffffffffffffff, 0, -4, 0x8000000000000006, 5,
    0x828ad62a3b918527, 0, 0xfd7529d5c46e7add, 0xfd7529d5c46e7add, 0x8000000000000004,
    0x8000000000000003, 0, 0x7ffffffffffffffb, 0x7fffffffffffffff, 2,
};
#endif

#if defined ALL
// From the sketch wide_constant_after_narrow_sum.
NOINLINE int64_t algebra_31605468(int32_t x) {
  int32_t a = x + 3;
  int64_t b = a;
  int64_t c = b + 0x7ffffffffffffff6ll;
  return c > 0;
}
static const uint64_t algebra_31605468_inputs[] = {
    1, 0, -100,
    1, 0, -3,
    1, 0, 0xffffffff80000001,
    1, 0, -4,
};
#endif

#if defined ALL
// From the sketch wide_constant_after_narrow_sum.
NOINLINE int64_t algebra_80522726(int32_t x) {
  int32_t a = x + 3;
  int64_t b = a;
  int64_t t = b + 0x7ffffffffffffffell;
  int64_t c = t;
  return c > 0;
}
static const uint64_t algebra_80522726_inputs[] = {
    1, 0, 0xffffffff80000001,
    1, 0, -4,
    1, 0, -3,
    1, 0, -100,
};
#endif

#if defined ALL
// From the sketch widened_negation_less_one.
NOINLINE int64_t algebra_35773779(uint32_t x) {
  return (int64_t)-x - 1;
}
static const uint64_t algebra_35773779_inputs[] = {
    0x1482d15, 0, 0xfeb7d2ea,
    -1, 0, 0,
    0, 0, 0xffffffff,
    0xfffffffe, 0, 1,
    0x74093074, 0, 0x8bf6cf8b,
    0xfffffffb, 0, 4,
    1, 0, 0xfffffffe,
    0x80000000, 0, 0x7fffffff,
    0x7fffffff, 0, 0x80000000,
    0xfafacca0, 0, 0x505335f,
    0xfffffffd, 0, 2,
    2, 0, 0xfffffffd,
};
#endif

#if defined ALL
// From the sketch widened_negation_less_one.
NOINLINE int64_t algebra_78249833(int32_t x) {
  return (int64_t)-x - 1;
}
static const uint64_t algebra_78249833_inputs[] = {
    254, 0, -255,
    -2, 0, 1,
    0, 0, -1,
    -1, 0, 0,
    1, 0, -2,
    -9, 0, 8,
    -4, 0, 3,
    0x647084cf, 0, 0xffffffff9b8f7b30,
    0xffffffff80000000, 0, 0x7fffffff,
    0x7ffffffe, 0, 0xffffffff80000001,
    0xffffffff80000001, 0, 0x7ffffffe,
    -5, 0, 4,
};
#endif

#if defined ALL
// From the sketch widened_sums_cancel.
NOINLINE uint64_t algebra_12777510(int32_t x, int32_t y, int32_t z) {
  int32_t t = x + y;
  int32_t s = t;
  int32_t t2 = x + z;
  int32_t t_ = t2;
  uint64_t t3 = (uint64_t)s - (uint64_t)t_;
  return t3;
}
static const uint64_t algebra_12777510_inputs[] = {
    -1, 0, 0xffffffff80000000, 0x7ffffffe, 0x7fffffff,
    0x80000005, 0, 3, 5, 0xffffffff80000000,
    0xffffffff9842c79f, 0, 4, 0xffffffff9842c7a7, 8,
    0, 0, 0x7fffffff, 0xffffffff80000001, 0xffffffff80000001,
    4, 0, 5, 8, 4,
    0x7ffffffc, 0, 0xffffffff80000003, 0x7fffffff, 3,
    -1, 0, 0x7fffffff, 0xffffffff80000000, 0xffffffff80000001,
    0x24b87a6d, 0, 2, 0x24b87a6c, -1,
    0x7fffffff, 0, 0x7fffffff, 0, 0xffffffff80000001,
    -1, 0, 0, 0x7ffffffe, 0x7fffffff,
    1, 0, 0xffffffff88d611cf, 0x7fffffff, 0x7ffffffe,
    0xffffffff8000000e, 0, 5, 0xffffffff80000012, 4,
};
#endif

#if defined ALL
// From the sketch widened_sums_cancel.
NOINLINE uint64_t algebra_255847(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t t = x + y;
  uint32_t s = t;
  uint32_t t2 = x + z;
  uint32_t t_ = t2;
  uint64_t t3 = (uint64_t)s - (uint64_t)t_;
  return t3;
}
static const uint64_t algebra_255847_inputs[] = {
    0xffffffff7dc4602f, 0, 0x80000000, 0x80000001, 0x23b9fd2,
    0x7fffffff, 0, 0xffffffff, 0xffffffff, 0x80000000,
    0x80000000, 0, 0x7fffffff, 1, 0x80000001,
    -2, 0, 0xab19bd6d, 0xab19bd6c, 0xab19bd6e,
    0, 0, 3, 5, 5,
    0x80000000, 0, 1, 0x80000000, 0,
    0xffffffff80000000, 0, 1, 0xffffffff, 0x7fffffff,
    2, 0, 0x7ffffffe, 0x80000001, 0x7fffffff,
    0xffffffff80000000, 0, 0x80000000, 0xffffffff, 0x7fffffff,
    -1, 0, 0x7fffffff, 0x7ffffffe, 0x7fffffff,
    1, 0, 0x88d611cf, 0x7fffffff, 0x7ffffffe,
    0xffffffff80000000, 0, 0, 1, 0x80000001,
};
#endif

#if defined ALL
// From the sketch widened_sums_cancel.
NOINLINE uint64_t algebra_53829637(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t t = x + y;
  uint32_t s = t;
  uint32_t t_ = x;
  return (uint64_t)s - (uint64_t)t_;
}
static const uint64_t algebra_53829637_inputs[] = {
    3, 0, 0xffe00000, 3, 0x1fffff,
    -1, 0, 0x7fffffff, 0xffffffff, 4,
    0, 0, 1, 0, 2,
    0xffffffffffe00000, 0, 0x200000, 0xffe00000, 3,
    0x200000, 0, 0x1fffff, 0x200000, 0,
    0xffffffffffe00001, 0, 0xffc00001, 0xffe00001, 0x1fffff,
    0x7fffffff, 0, 0x80000000, 0x7fffffff, 0x200000,
    0x200000, 0, 0, 0x200000, 0x200000,
    0xffffffff00200001, 0, 0xffffffff, 0x200001, 0xa707471f,
    1, 0, 0x1fffff, 1, 1,
    0, 0, 0, 0, 0x200001,
    0xffffffffffe00001, 0, 0xffe00000, 0xffe00001, 0x1fffff,
};
#endif

#if defined ALL
// From the sketch widened_sums_cancel.
NOINLINE uint64_t algebra_67572234(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t s = x + y;
  uint32_t t_ = x + z;
  uint64_t t = (uint64_t)t_;
  uint64_t t2 = (uint64_t)s;
  uint64_t t3 = t - t2;
  return t3;
}
static const uint64_t algebra_67572234_inputs[] = {
    0xfffffffffdca2a14, 0, 0xa4179393, 0xa4179392, 0xa1e1bda6,
    0xfffffe2e, 0, 7, 233, 0xffffff17,
    0, 0, 1, 0, 0,
    0x8b6a379b, 0, 234, 0xffffff16, 0x8b6a36b1,
    1, 0, 0xffffff15, 233, 234,
    -229, 0, 0xffffffff, 234, 5,
    -233, 0, 233, 0, 0xffffff17,
    466, 0, 0xdc4dc134, 0xffffff17, 233,
    -1, 0, 7, 235, 234,
    0x7fffff15, 0, 233, 234, 0x7fffffff,
    0, 0, 234, 0xffffff15, 0xffffff15,
    0xffffffff7fffffff, 0, 234, 0x80000000, 0xffffffff,
};
#endif

#if defined ALL
// From the sketch widened_terms_meet.
NOINLINE uint64_t algebra_14430753(uint32_t x, uint32_t y) {
  uint32_t s = -x;
  uint64_t a = s;
  uint64_t b = x;
  return a - b;
}
static const uint64_t algebra_14430753_inputs[] = {
    2, 0, 0x7fffffff, 0x80000000,
    0, 0, 0x80000000, 0x7fffffff,
    0xffffffff00000002, 0, 0xffffffff, 0x80000000,
    0, 0, 0, 0x7fffffff,
    0xfffffffe, 0, 1, 0x7fffffff,
    -2, 0, 0x80000001, 0x80000000,
    0xffffffff196e25e4, 0, 0xf348ed0e, 0xf348ed0d,
    0xd28d5f0c, 0, 0x16b9507a, 4,
    0xffffffff00000006, 0, 0xfffffffd, 6,
    0x43bed06a, 0, 0x5e2097cb, 0x15683977,
    2, 0, 0x7fffffff, 0x7fffffff,
    0, 0, 0x80000000, 0x80000000,
};
#endif

#if defined ALL
// From the sketch widened_terms_meet.
NOINLINE uint64_t algebra_53818395(int32_t x, int32_t y) {
  int32_t t = x + y;
  int32_t s = t;
  uint64_t a = s;
  uint64_t b = x;
  return a + b;
}
static const uint64_t algebra_53818395_inputs[] = {
    0x80000000, 0, 0x7fffffff, 0xffffffff80000002,
    0xffffffff7fffffff, 0, 0xffffffff80000000, 0x7fffffff,
    0, 0, 0, 0,
    0xffffffff7fffffff, 0, -1, 0xffffffff80000001,
    0x696098f, 0, 0x34b04c8, -1,
    0xffffffff80000002, 0, 1, 0xffffffff80000000,
    0x620a8861, 0, 0xfffffffff1054431, 0x7fffffff,
    0xffffffff14e8a21c, 0, 0xffffffff8a74510c, 4,
    0xffffffff00000001, 0, 0xffffffff80000000, 1,
    0xffffffff834b04c7, 0, 0xffffffffc1a58264, -1,
    -2, 0, -1, 0,
    -1, 0, 0, -1,
};
#endif

#if defined ALL
// From the sketch widened_terms_meet.
NOINLINE int64_t algebra_95226798(uint32_t x, uint32_t y) {
  uint32_t t = ~x;
  uint32_t s = t;
  int64_t a = s;
  int64_t b = x;
  return b - a;
}
static const uint64_t algebra_95226798_inputs[] = {
    0xffffffff00000013, 0, 9, 55,
    0xfffffffd, 0, 0xfffffffe, 0xfffffffd,
    1, 0, 0x80000000, 0x80000000,
    -1, 0, 0x7fffffff, 0x80000000,
    0xffffffff, 0, 0xffffffff, 1,
    0xffffffff00000001, 0, 0, 0x80000000,
    0xffffff93, 0, 0xffffffc9, 56,
    0xffffffff0000006d, 0, 54, 0xffffffc9,
    0xfffffeb9, 0, 0xffffff5c, 56,
    0xffffffff00000003, 0, 1, 56,
    0xffffff93, 0, 0xffffffc9, 0,
    0xacf009c3, 0, 0xd67804e1, 54,
};
#endif

#if defined ALL
// From the sketch abs_against_zero.
NOINLINE int32_t relations_17991601(int64_t x) {
  return (int8_t)llabs(x) < 0;
}
static const uint64_t relations_17991601_inputs[] = {
    0, 0, 8,
    1, 0, 0x7c10f2586409b3fb,
    0, 0, 0,
    1, 0, 0x7fffffffffffffff,
    0, 0, 1,
    0, 0, -3,
    1, 0, 0xffffffff80000002,
    0, 0, -1,
    0, 0, 0x80000000,
    0, 0, 7,
    0, 0, -2,
    1, 0, 0x7fffffff,
};
#endif

#if defined ALL
// From the sketch abs_against_zero.
NOINLINE int32_t relations_5318473(int64_t x) {
  return llabs(x) < 1;
}
static const uint64_t relations_5318473_inputs[] = {
    0, 0, 0xd840a5299bf2915a,
    1, 0, 0,
    0, 0, 1,
    0, 0, 0x7fffffff,
    0, 0, 2,
    0, 0, 0x8000000000000001,
    0, 0, -1,
    0, 0, 0x7fffffffffffffff,
    0, 0, 0x7ffffffffffffffe,
    0, 0, 7,
    0, 0, -2,
    0, 0, 3,
};
#endif

#if defined ALL
// From the sketch abs_against_zero.
NOINLINE int32_t relations_60269981(int32_t x) {
  return abs(x) != 0;
}
static const uint64_t relations_60269981_inputs[] = {
    1, 0, 0x612c06cb,
    0, 0, 0,
    1, 0, -1,
    1, 0, 0x7fffffff,
    1, 0, 8,
    1, 0, -2,
    1, 0, 0xffffffff80000001,
    1, 0, 1,
    1, 0, 4,
    1, 0, 0x612c06cc,
    1, 0, 0xffffffff9ed3f934,
    1, 0, -3,
};
#endif

#if defined ALL
// From the sketch abs_against_zero.
NOINLINE int32_t relations_63230098(int64_t x) {
  return abs((int16_t)x) < 0;
}
static const uint64_t relations_63230098_inputs[] = {
    0, 0, 8,
    0, 0, 0,
    0, 0, 0x7fffffff,
    0, 0, -3,
    0, 0, -2,
    0, 0, 1,
    0, 0, 7,
    0, 0, 0x8000000000000000,
    0, 0, 0x7fffffffffffffff,
    0, 0, -1,
    0, 0, 0x80000000,
    0, 0, 0x7c10f2586409b3fb,
};
#endif

#if defined ALL
// From the sketch abs_against_zero.
NOINLINE int32_t relations_92457483(int64_t x) {
  return llabs(x) < 0;
}
static const uint64_t relations_92457483_inputs[] = {
    0, 0, 8,
    0, 0, 0,
    0, 0, 1,
    0, 0, 7,
    0, 0, 0x7fffffffffffffff,
    0, 0, -2,
    0, 0, -3,
    0, 0, -1,
    0, 0, 0x80000000,
    0, 0, 0x7c10f2586409b3fb,
    0, 0, 0x7fffffff,
    0, 0, 0xae4755361bb1529b,
};
#endif

#if defined ALL
// From the sketch addresses_compared.
NOINLINE int32_t relations_32771151(int32_t x) {
  uint64_t *p = a8_u64 + 5;
  uint64_t *q = a8_u64;
  return (p != q) + x;
}
static const uint64_t relations_32771151_inputs[] = {
    0xb0126667bee1d350, 174, 5,
    0xd521b8f87b8e85e5, 144, 0xffffffff80000000,
    0x8583ad2eb3383fd5, 74, 2,
    0x540665f13c71b90d, 207, 0,
    0xb075a5d66707ef3e, 188, 1,
    0xcbfb71728a9fbded, 183, -1,
    0xb075a5c6e707ef7c, 188, 0xffffffff80000003,
    0x28e3403caf011e81, 105, -2,
    0x6e37455b25c0f290, 31, 0x7ffffffe,
    0x7c1401bef6ba9409, 136, 5,
    0x6e37453e611e70a8, 31, 0xffffffff926e5ee6,
    0xf18b10c4effa944b, 157, 0xffffffff80000000,
};
static const uint64_t relations_32771151_palette[] = {0xa054be6d, 0x7fffffff, -5, 31, 1, -3, 4, 32};
static const struct Array relations_32771151_arrays[] = {{a8_u64, 8, U64, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch borrow_by_difference.
NOINLINE int32_t relations_10488094(uint64_t x, uint64_t y) {
  uint64_t t = x - y;
  uint64_t d = t;
  return x < d;
}
static const uint64_t relations_10488094_inputs[] = {
    1, 0, 9, 0xa63c9442c6205ed8,
    0, 0, 10, 10,
    1, 0, -2, -1,
    0, 0, 1, 0,
    0, 0, 0xffffffff8000000b, 1,
    1, 0, 1, 0xffffffff80000007,
    1, 0, 0x7fffffffffffffff, 0xf54e346d1fa62804,
    1, 0, 0x754e346d1fa62803, 0xf54e346d1fa62804,
    0, 0, -1, 9,
    0, 0, 0x8000000000000000, 0x8000000000000000,
    0, 0, -10, -11,
    1, 0, 1, -1,
};
#endif

#if defined ALL
// From the sketch borrow_by_difference.
NOINLINE int32_t relations_21810439(uint64_t x, uint64_t y) {
  uint64_t d = x - y - 1;
  int32_t t = d < x;
  return t;
}
static const uint64_t relations_21810439_inputs[] = {
    1, 0, 4, 1,
    0, 0, 0x7fffffffffffffff, 0x7fffffffffffffff,
    1, 0, 5, 4,
    1, 0, -1, 0,
    0, 0, 8, -2,
    0, 0, 1, 3,
    1, 0, 0x8000000000000000, 0x7ffffffffffffffe,
    0, 0, 2, -1,
    0, 0, 0, 1,
    1, 0, 0x844223d4dda9b387, 0,
    1, 0, -2, 0x7fffffffffffffff,
    1, 0, 1, 0,
};
#endif

#if defined ALL
// From the sketch borrow_by_difference.
NOINLINE int32_t relations_2787522(uint64_t x, uint64_t y) {
  uint64_t d = (x - y) + 1;
  int32_t t = d < x;
  return t;
}
static const uint64_t relations_2787522_inputs[] = {
    0, 0, 4, 1,
    1, 0, 3, 4,
    0, 0, 0, 0,
    0, 0, 1, 3,
    1, 0, -2, 0x7fffffffffffffff,
    0, 0, 0x844223d4dda9b387, 0,
    1, 0, -1, -2,
    0, 0, 3, -1,
    0, 0, 2, 0x8000000000000000,
    1, 0, 2, 2,
    1, 0, 0x7fffffffffffffff, 2,
    0, 0, 0, 1,
};
#endif

#if defined ALL
// From the sketch borrow_by_difference.
NOINLINE int32_t relations_29300744(uint64_t x, uint64_t y) {
  uint64_t d = x - y;
  return d >= x;
}
static const uint64_t relations_29300744_inputs[] = {
    0, 0, -1, 0x6fb2679cd1ece4dd,
    1, 0, 0xfffffffe, -2,
    0, 0, 1, 1,
    1, 0, 0xffffffff00000001, 0,
    0, 0, 0xffffffff, 0xfffffffe,
    1, 0, 4, -1,
    1, 0, 0xffffffff, 0x100000000,
    0, 0, -2, -2,
    1, 0, 0xa742049f2d6a40ff, 0xda3cda52422c693b,
    0, 0, 0xffffffff, 1,
    0, 0, -2, 0x8000000000000000,
    0, 0, 0x100000000, 0xffffffff,
};
#endif

#if defined ALL
// From the sketch borrow_by_difference.
NOINLINE int32_t relations_49019947(uint32_t x, uint32_t y) {
  uint32_t d = x - y;
  return d >= y;
}
static const uint64_t relations_49019947_inputs[] = {
    1, 0, 4, 8,
    0, 0, 0xfffffc00, 0x7fffffff,
    0, 0, 1025, 1025,
    1, 0, 1, 0,
    1, 0, 0xffffffff, 0,
    0, 0, 0, 0xe4179c6e,
    1, 0, 0x80000001, 1,
    0, 0, 0x45c76b72, 0xba389497,
    1, 0, 0xfffffffe, 0x7fffffff,
    0, 0, 1024, 1023,
    1, 0, 1023, 1024,
    0, 0, 4, 0xffffffff,
};
#endif

#if defined ALL
// From the sketch borrow_by_difference.
NOINLINE int32_t relations_51054884(int32_t x, int32_t y) {
  int32_t t = x - y;
  int32_t d = t;
  return x < d;
}
static const uint64_t relations_51054884_inputs[] = {
    0, 0, 4, 0x7fffffff,
    1, 0, 0xffffffff80000001, 0xffffffff80000000,
    0, 0, 0x7fffffff, 0x7fffffe,
    1, 0, 0xffffffff87fffffc, -2,
    1, 0, 3, 0xffffffff80000005,
    0, 0, 0xffffffff87ffffff, 0x7ffffff,
    1, 0, 0xffffffff80000000, 0xffffffff80000000,
    0, 0, 0x7fffffe, 0x7ffffff,
    1, 0, 0x7fffffe, 0xffffffff87ffffff,
    0, 0, 0xffffffffc5dc7da9, 1,
    1, 0, 0x7fffffe, -1,
    0, 0, 0, 0x7ffffffe,
};
#endif

#if defined ALL
// From the sketch borrow_by_difference.
NOINLINE int32_t relations_7795321(int32_t x, int32_t y) {
  int32_t d = x - y - 1;
  return d >= x;
}
static const uint64_t relations_7795321_inputs[] = {
    0, 0, 7, 1,
    1, 0, -1, -1,
    0, 0, 0, 4,
    0, 0, 1, 0,
    0, 0, -2, 5,
    1, 0, 2, 0xffffffff80000003,
    0, 0, 2, 0,
    1, 0, 0xffffffff80000000, -1,
    1, 0, 0xffffffff80000001, 0xffffffff80000000,
    1, 0, 1, -2,
    0, 0, 0, 1,
    0, 0, 2, 1,
};
#endif

#if defined ALL
// From the sketch borrow_by_difference.
NOINLINE int32_t relations_96413329(uint32_t x, uint32_t y) {
  uint32_t d = (x - y) + 1;
  return d >= x;
}
static const uint64_t relations_96413329_inputs[] = {
    1, 0, 7, 1,
    0, 0, 0xffffffff, 0xffffffff,
    1, 0, 1, 0,
    0, 0, 0x7fffffff, 0x80000000,
    1, 0, 0, 4,
    1, 0, 2, 9,
    1, 0, 0x7fffffff, 0,
    1, 0, 0xfffffffe, 0,
    0, 0, 0x80000000, 0x7fffffff,
    1, 0, 1, 0xfffffffe,
    1, 0, 0, 0,
    0, 0, 0xfffffffd, 2,
};
#endif

#if defined ALL
// From the sketch both_zero.
NOINLINE int32_t relations_1204876(int8_t x, int64_t y) {
  int32_t t = x == (int8_t)-1;
  bool a = t;
  bool b = y == -1ll;
  int32_t t2 = a & b;
  return t2;
}
static const uint64_t relations_1204876_inputs[] = {
    0, 0, 0xffffffff00000000, -65536,
    1, 0, 65535, -1,
    0, 0, 1, 65535,
    0, 0, -65536, 0,
    0, 0, -1, 0x100000000,
    0, 0, -1, 1,
    0, 0, 0xffffffff, 65535,
    0, 0, 65536, 65536,
    0, 0, -1, 65535,
    0, 0, 256, 65535,
    0, 0, 255, 0,
    0, 0, 0x100000000, 0xffffffff00000000,
};
#endif

#if defined ALL
// From the sketch both_zero.
NOINLINE int32_t relations_14404293(int8_t x, uint8_t y) {
  int32_t t = x == (int8_t)-1;
  bool a = t;
  bool b = y == (uint8_t)255;
  int32_t t2 = a & b;
  return t2;
}
static const uint64_t relations_14404293_inputs[] = {
    1, 0, 65535, -1,
    0, 0, 0, -65536,
    0, 0, -65536, 1,
    0, 0, 0x100000000, 65535,
    1, 0, -1, 65535,
    1, 0, -1, 0xffffffff,
    1, 0, 65535, 0xffffffff,
    0, 0, 65535, 65536,
    0, 0, 65536, -1,
    0, 0, 65535, -65536,
    0, 0, 0, 256,
    1, 0, 65535, 255,
};
#endif

#if defined ALL
// From the sketch both_zero.
NOINLINE int32_t relations_28185802(int8_t x, int8_t y) {
  int32_t t = x == (int8_t)-1;
  bool a = t;
  bool b = y == (int8_t)0;
  int32_t t2 = a & b;
  return t2;
}
static const uint64_t relations_28185802_inputs[] = {
    0, 0, 0xffffffff00000000, -65536,
    0, 0, 65535, -1,
    0, 0, 1, 65535,
    1, 0, -1, 0x100000000,
    0, 0, -1, 1,
    0, 0, 0xffffffff, 65535,
    0, 0, 65536, 65536,
    0, 0, -1, 65535,
    0, 0, -65536, 0,
    0, 0, 256, 65535,
    1, 0, 255, 0,
    0, 0, 0x100000000, 0xffffffff00000000,
};
#endif

#if defined ALL
// From the sketch both_zero.
NOINLINE int32_t relations_28759551(int8_t x, int8_t y) {
  int32_t t = x == (int8_t)-1;
  bool a = t;
  bool b = y == (int8_t)-1;
  int32_t t2 = a & b;
  return t2;
}
static const uint64_t relations_28759551_inputs[] = {
    0, 0, 0xffffffff00000000, -65536,
    1, 0, 65535, -1,
    0, 0, 1, 65535,
    0, 0, -1, 1,
    0, 0, -1, 0x100000000,
    1, 0, 0xffffffff, 65535,
    0, 0, 65536, 65536,
    1, 0, -1, 65535,
    0, 0, -65536, 0,
    0, 0, 256, 65535,
    0, 0, 255, 0,
    0, 0, 0x100000000, 0xffffffff00000000,
};
#endif

#if defined ALL
// From the sketch both_zero.
NOINLINE int32_t relations_36669148(int8_t x, int8_t y) {
  int32_t t = x == (int8_t)-1;
  bool a = t;
  bool b = y == (int8_t)-1;
  int32_t t2 = a | b;
  return t2;
}
static const uint64_t relations_36669148_inputs[] = {
    0, 0, 0xffffffff00000000, -65536,
    1, 0, 65535, -1,
    1, 0, 1, 65535,
    1, 0, -1, 1,
    1, 0, -1, 0x100000000,
    1, 0, 0xffffffff, 65535,
    0, 0, 65536, 65536,
    1, 0, -1, 65535,
    0, 0, -65536, 0,
    1, 0, 256, 65535,
    1, 0, 255, 0,
    0, 0, 0x100000000, 0xffffffff00000000,
};
#endif

#if defined ALL
// From the sketch both_zero.
NOINLINE int32_t relations_85725670(int8_t x, int16_t y) {
  int32_t t = x == (int8_t)-1;
  bool a = t;
  bool b = y == (int16_t)-1;
  int32_t t2 = a & b;
  return t2;
}
static const uint64_t relations_85725670_inputs[] = {
    0, 0, 0xffffffff00000000, -65536,
    1, 0, 65535, -1,
    0, 0, 1, 65535,
    0, 0, 65535, 255,
    0, 0, 0, 256,
    0, 0, -1, 1,
    0, 0, -1, 0x100000000,
    1, 0, 0xffffffff, 65535,
    0, 0, 65536, 65536,
    1, 0, -1, 65535,
    0, 0, -65536, 0,
    0, 0, 256, 65535,
};
#endif

#if defined ALL
// From the sketch both_zero.
NOINLINE int32_t relations_89981417(uint32_t x, uint32_t y) {
  int32_t t = x == 0xffffffffu;
  bool a = t;
  bool b = y == 0xffffffffu;
  return a & b;
}
static const uint64_t relations_89981417_inputs[] = {
    0, 0, 0xffffffff00000000, 256,
    0, 0, 0xffffffff, 0xffffffff00000000,
    0, 0, -65536, 0xffffffff,
    0, 0, 256, 65535,
    0, 0, 65535, 65535,
    0, 0, 0xffffffff, 1,
    0, 0, 1, 65535,
    0, 0, -1, -65536,
    0, 0, 0x100000000, 0x100000000,
    0, 0, 0, 65535,
    0, 0, 256, 0,
    0, 0, 0x100000000, 255,
};
#endif

#if defined __GNUC__
// From the sketch carry_beside_builtin.
NOINLINE int32_t relations_1224286(int32_t x, int32_t y) {
  int32_t r = WRAPPED(sub, int32_t, x, y);
  return r > x;
}
static const uint64_t relations_1224286_inputs[] = {
    1, 0, 0x1d03bc76, -12,
    0, 0, 11, 12,
    1, 0, 0xffffffff80000000, -11,
    0, 0, -1, 0x635fcae9,
    1, 0, 0xffffffff8000000a, 0x7fffffff,
    1, 0, 0x7ffffffe, -1,
    0, 0, 11, 11,
    1, 0, -2, -3,
    0, 0, 11, 0xffffffff8000000b,
    0, 0, 12, 0,
    0, 0, 0x7bfaa359, 13,
    1, 0, 1, 0xffffffffc522bf2d,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch carry_beside_builtin.
NOINLINE int32_t relations_19184163(uint32_t x, uint32_t y) {
  uint32_t r = WRAPPED(sub, uint32_t, x, y);
  return r > y;
}
static const uint64_t relations_19184163_inputs[] = {
    0, 0, 0x1d03bc76, 0xfffffff4,
    1, 0, 11, 12,
    0, 0, 11, 11,
    0, 0, 0, 0xfffffff5,
    0, 0, 0xffffffe8, 0xfffffff4,
    1, 0, 0xffffffff, 4,
    1, 0, 0x8000000b, 12,
    0, 0, 11, 0x8000000b,
    0, 0, 12, 0xffffffff,
    1, 0, 0x80000000, 7,
    1, 0, 11, 0x7fffffff,
    1, 0, 13, 6,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch carry_beside_builtin.
NOINLINE int32_t relations_41167631(uint32_t x, int32_t y) {
  uint32_t r = WRAPPED(add, uint32_t, x, y);
  int32_t t = r >= x;
  return t;
}
static const uint64_t relations_41167631_inputs[] = {
    1, 0, 0x1ffffff, 0x2000000,
    0, 0, 0xfffffffe, -2,
    0, 0, 4, -3,
    0, 0, 0xfffffffe, -1,
    0, 0, 0xb660d58d, 0x7ffffffd,
    0, 0, 0xfe000000, 0x2000000,
    1, 0, 0, -1,
    1, 0, 0x1ffffff, 0,
    1, 0, 1, 0xffffffffbcde7e36,
    1, 0, 0x2000000, 0xffffffff80000000,
    1, 0, 0x7fffffff, 0x1ffffff,
    0, 0, 0xffffffff, 0xfffffffffe000000,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch carry_beside_builtin.
NOINLINE int32_t relations_44228096(uint64_t x, uint64_t y) {
  uint64_t r = WRAPPED(add, uint64_t, x, y);
  return r >= x;
}
static const uint64_t relations_44228096_inputs[] = {
    1, 0, 0xf717400cc2b74a72, 3,
    0, 0, -1, 1,
    0, 0, 0x8000000000000000, 0x8000000000000001,
    0, 0, 0x7fffffffffffffff, -1,
    1, 0, 0x490cf1db513928ff, 0,
    1, 0, 0xf0e2adea2e1f1969, 1,
    1, 0, 0x8000000000000000, 0x7fffffffffffffff,
    1, 0, 1, 6,
    0, 0, -1, 0x8000000000000001,
    0, 0, -2, 0x8000000000000001,
    1, 0, 4, 0xffffffff80000004,
    0, 0, 0x8000000000000000, 0x8000000000000000,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch carry_beside_builtin.
NOINLINE int32_t relations_6207425(int32_t x, int32_t y) {
  int32_t r = WRAPPED(add, int32_t, x, y);
  int32_t t = r >= x;
  return t;
}
static const uint64_t relations_6207425_inputs[] = {
    1, 0, 0x1ffffff, 0x2000000,
    0, 0, 0x2000000, 0xffffffff80000000,
    0, 0, 0xffffffffb660d58d, -2,
    0, 0, 0x7fffffff, 0xffffffff82000001,
    1, 0, 0xffffffff80000000, -1,
    1, 0, 0xfffffffffe000000, 0x2000000,
    1, 0, 0x1ffffff, 0,
    1, 0, 0xffffffff80000000, 0x2000001,
    0, 0, 4, -3,
    1, 0, 0, 0x2000001,
    0, 0, -1, 0xffffffffbcde7e36,
    0, 0, 0x7fffffff, -1,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch carry_beside_builtin.
NOINLINE int32_t relations_93133337(uint32_t x, uint64_t y) {
  uint32_t r = WRAPPED(sub, uint32_t, x, y);
  return r > x;
}
static const uint64_t relations_93133337_inputs[] = {
    1, 0, 12, 13,
    0, 0, 0xffffffff, 0xfffffffe,
    0, 0, 0xfffffff5, 0,
    1, 0, 0x2fb95225, -1,
    1, 0, 0x80000000, -2,
    0, 0, 8, 1,
    0, 0, 11, 11,
    1, 0, 13, 0xffffffff8000000d,
    0, 0, 0x8000000c, 0x8000000000000000,
    1, 0, 9, 0x8000000a,
    1, 0, 0, 12,
    0, 0, 0x7fffffff, 12,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch carry_beside_builtin.
NOINLINE int32_t relations_93318934(uint32_t x, uint32_t y) {
  uint32_t r = WRAPPED(sub, uint32_t, x, y);
  return r > x;
}
static const uint64_t relations_93318934_inputs[] = {
    1, 0, 0x1d03bc76, 0xfffffff4,
    0, 0, 11, 11,
    0, 0, 0xffffffff, 4,
    1, 0, 0xfffffffe, 0xffffffff,
    0, 0, 0x80000007, 1,
    1, 0, 0, 0xfffffff5,
    1, 0, 0x7fffffff, 0xffffffff,
    1, 0, 11, 0x8000000c,
    0, 0, 12, 0,
    0, 0, 0x80000000, 7,
    1, 0, 11, 0x7fffffff,
    1, 0, 1, 0xc522bf2d,
};
#endif

#if defined ALL
// From the sketch carry_by_constant.
NOINLINE int32_t relations_20001543(uint8_t x) {
  uint8_t a = x;
  uint8_t s = a + 5;
  uint8_t t_ = s;
  return t_ >= x;
}
static const uint64_t relations_20001543_inputs[] = {
    1, 0, 1,
    0, 0, 254,
    0, 0, 251,
    1, 0, 127,
    1, 0, 5,
    1, 0, 4,
    0, 0, 255,
    1, 0, 0,
    1, 0, 188,
    1, 0, 250,
    0, 0, 252,
    1, 0, 6,
};
#endif

#if defined ALL
// From the sketch carry_by_constant.
NOINLINE int32_t relations_32651678(uint32_t x) {
  uint32_t a = x;
  uint32_t s = a + 5;
  uint32_t t_ = s;
  return t_ >= x;
}
static const uint64_t relations_32651678_inputs[] = {
    1, 0, 1,
    0, 0, 0xfffffffe,
    1, 0, 0xdd319c4b,
    1, 0, 0x7ffffffc,
    0, 0, 0xfffffffb,
    1, 0, 5,
    1, 0, 0xfffffffa,
    0, 0, 0xfffffffc,
    0, 0, 0xffffffff,
    1, 0, 0,
    1, 0, 0x7fffffff,
    1, 0, 4,
};
#endif

#if defined ALL
// From the sketch carry_by_constant.
NOINLINE int32_t relations_33737617(int16_t x) {
  uint16_t a = x;
  uint16_t s = a + 5;
  int16_t t_ = s;
  return t_ >= x;
}
static const uint64_t relations_33737617_inputs[] = {
    1, 0, -32767,
    1, 0, 0,
    0, 0, 32766,
    1, 0, 5,
    1, 0, -4,
    1, 0, -1,
    0, 0, 32767,
    1, 0, -5,
    1, 0, 1,
    1, 0, -32768,
    1, 0, -6,
    1, 0, 4,
};
#endif

#if defined ALL
// From the sketch carry_by_constant.
NOINLINE int32_t relations_34815240(uint32_t x) {
  uint32_t a = x;
  uint32_t t = a + 5;
  uint32_t s = t;
  uint32_t t_ = x;
  int32_t t2 = t_ > x;
  return t2;
}
static const uint64_t relations_34815240_inputs[] = {
    0, 0, 0xfffffffe,
    0, 0, 0x80000000,
    0, 0, 5,
    0, 0, 0xb0e74945,
    0, 0, 0,
    0, 0, 6,
    0, 0, 0xffffffff,
    0, 0, 0x7fffffff,
    0, 0, 1,
    0, 0, 0xfffffffa,
    0, 0, 0xfffffffb,
    0, 0, 0xfffffffc,
};
#endif

#if defined ALL
// From the sketch carry_by_constant.
NOINLINE int32_t relations_45540644(int64_t x) {
  uint64_t a = x;
  uint64_t s = a + 5;
  int64_t t_ = s;
  return t_ >= x;
}
static const uint64_t relations_45540644_inputs[] = {
    1, 0, 32,
    1, 0, -1,
    0, 0, 0x7fffffffffffffff,
    1, 0, -5,
    1, 0, 0x8000000000000000,
    1, 0, -6,
    1, 0, 1,
    1, 0, 5,
    1, 0, -4,
    1, 0, 0,
    1, 0, 4,
    1, 0, 6,
};
#endif

#if defined ALL
// From the sketch carry_by_constant.
NOINLINE int32_t relations_47294563(uint32_t x) {
  uint32_t a = x;
  uint32_t s = a + 0x7fffffffu;
  uint32_t t_ = s;
  return t_ >= x;
}
static const uint64_t relations_47294563_inputs[] = {
    1, 0, 1,
    0, 0, 0xfffffffe,
    1, 0, 0x7ffffffe,
    1, 0, 0x80000000,
    0, 0, 0x80000001,
    1, 0, 0x7fffffff,
    0, 0, 0xffffffff,
    1, 0, 0,
    0, 0, 0x80000002,
    1, 0, 3,
    1, 0, 8,
    0, 0, 0xdd319c4b,
};
#endif

#if defined ALL
// From the sketch carry_by_constant.
NOINLINE int32_t relations_56083770(uint32_t x) {
  uint32_t a = x;
  uint32_t s = a + -5;
  uint32_t t_ = s;
  return t_ >= x;
}
static const uint64_t relations_56083770_inputs[] = {
    0, 0, 0xffffffff,
    1, 0, 0,
    0, 0, 5,
    0, 0, 6,
    0, 0, 0x7fffffff,
    0, 0, 8,
    1, 0, 4,
    0, 0, 0xfffffffe,
    1, 0, 1,
    0, 0, 0xfffffffb,
    0, 0, 9,
    0, 0, 0xfffffffc,
};
#endif

#if defined ALL
// From the sketch carry_by_constant.
NOINLINE int32_t relations_75639980(uint32_t x) {
  uint64_t a = x;
  uint64_t s = a + 5;
  uint32_t t_ = s;
  return t_ >= x;
}
static const uint64_t relations_75639980_inputs[] = {
    1, 0, 1,
    0, 0, 0xfffffffe,
    0, 0, 0xfffffffb,
    1, 0, 0,
    1, 0, 5,
    1, 0, 0x7fffffff,
    1, 0, 4,
    0, 0, 0xffffffff,
    1, 0, 0xeda11764,
    1, 0, 0xfffffffa,
    1, 0, 6,
    0, 0, 0xfffffffc,
};
#endif

#if defined ALL
// From the sketch carry_by_constant.
NOINLINE int32_t relations_8304182(uint32_t x) {
  uint8_t a = x;
  uint8_t s = a + 5;
  uint32_t t_ = s;
  return t_ >= x;
}
static const uint64_t relations_8304182_inputs[] = {
    1, 0, 1,
    0, 0, 0xfffffffe,
    0, 0, 0xfffffffb,
    1, 0, 5,
    1, 0, 4,
    0, 0, 0xffffffff,
    1, 0, 0,
    0, 0, 0xfffffffc,
    0, 0, 0xffffffdf,
    0, 0, 0x7fffffff,
    0, 0, 0xfffffffa,
    1, 0, 6,
};
#endif

#if defined ALL
// From the sketch choice_as_clamp.
NOINLINE int64_t relations_19201042(uint8_t x) {
  int64_t t = 0;
  if ((int64_t)x <= -20ll) {
    t = (int64_t)x;
  } else {
    t = -20ll;
  }
  return t;
}
static const uint64_t relations_19201042_inputs[] = {
    -20, 0, 106,
    -20, 0, 0,
    -20, 0, 237,
    -20, 0, 1,
    -20, 0, 127,
    -20, 0, 236,
    -20, 0, 7,
    -20, 0, 255,
    -20, 0, 128,
    -20, 0, 20,
    -20, 0, 64,
    -20, 0, 65,
};
#endif

#if defined ALL
// From the sketch choice_as_clamp.
NOINLINE int64_t relations_23260957(uint8_t x) {
  return (int64_t)x == -20ll ? (uint64_t)x : 0xffffffffffffffecull;
}
static const uint64_t relations_23260957_inputs[] = {
    -20, 0, 1,
    -20, 0, 0,
    -20, 0, 254,
    -20, 0, 237,
    -20, 0, 16,
    -20, 0, 9,
    -20, 0, 127,
    -20, 0, 255,
    -20, 0, 128,
    -20, 0, 123,
    -20, 0, 112,
    -20, 0, 145,
};
#endif

#if defined ALL
// From the sketch choice_as_clamp.
NOINLINE int64_t relations_34694696(int8_t x) {
  return (uint64_t)x > 20ull ? (int64_t)x : 20ll;
}
static const uint64_t relations_34694696_inputs[] = {
    20, 0, 1,
    105, 0, 105,
    -1, 0, -1,
    -111, 0, -111,
    -112, 0, -112,
    20, 0, 0,
    126, 0, 126,
    20, 0, 19,
    20, 0, 20,
    127, 0, 127,
    -128, 0, -128,
    21, 0, 21,
};
#endif

#if defined ALL
// From the sketch choice_as_clamp.
NOINLINE int64_t relations_95881504(int32_t x) {
  return (int64_t)x >= 128ll ? (int64_t)x : 127ll;
}
static const uint64_t relations_95881504_inputs[] = {
    16256, 0, 16256,
    127, 0, -1,
    129, 0, 129,
    127, 0, 0,
    127, 0, 1,
    127, 0, 0xffffffff80000000,
    127, 0, -129,
    0x7fffffff, 0, 0x7fffffff,
    128, 0, 128,
    127, 0, 0xffffffffaef158ea,
    127, 0, 127,
    16384, 0, 16384,
};
#endif

#if defined ALL
// From the sketch choice_as_clamped_sum.
NOINLINE uint64_t relations_26982983(uint64_t x) {
  int32_t t = x <= 0ull;
  uint64_t t2 = 0;
  if (t) {
    t2 = x - 9;
  } else {
    t2 = 0xfffffffffffffff7ull;
  }
  return t2;
}
static const uint64_t relations_26982983_inputs[] = {
    -9, 0, 0,
    -9, 0, 0x7fffffffffffffe,
    -9, 0, 1,
    -9, 0, -9,
    -9, 0, -2,
    -9, 0, 0x7fffffffffffffff,
    -9, 0, -1,
    -9, 0, 511,
    -9, 0, 6,
    -9, 0, -511,
    -9, 0, 4,
    -9, 0, 10,
};
#endif

#if defined ALL
// From the sketch choice_as_clamped_sum.
NOINLINE int32_t relations_28029918(int32_t x) {
  return x <= 20 ? x - 9 : 11;
}
static const uint64_t relations_28029918_inputs[] = {
    -3, 0, 6,
    11, 0, 0x1eebf54b,
    0xffffffffffeffff6, 0, 0xffffffffffefffff,
    10, 0, 19,
    0, 0, 9,
    1, 0, 10,
    -1, 0, 8,
    11, 0, 20,
    0xffffffff80000000, 0, 0xffffffff80000009,
    11, 0, 0x7fffffff,
    0xffffffff91d58773, 0, 0xffffffff91d5877c,
    11, 0, 21,
};
#endif

#if defined ALL
// From the sketch choice_as_clamped_sum.
NOINLINE int32_t relations_74374756(int32_t x) {
  return x < 0x7fffffff ? x - 9 : 0x7ffffff6;
}
static const uint64_t relations_74374756_inputs[] = {
    91, 0, 100,
    0xffffffff80000000, 0, 0xffffffff80000009,
    -8, 0, 1,
    0x7ffffff6, 0, 0x7fffffff,
    0, 0, 9,
    0xffffffff80000001, 0, 0xffffffff8000000a,
    -1, 0, 8,
    1, 0, 10,
    92, 0, 101,
    0x7ffffff5, 0, 0x7ffffffe,
    -9, 0, 0,
    -18, 0, -9,
};
#endif

#if defined ALL
// From the sketch choice_as_clamped_sum.
NOINLINE uint64_t relations_79365995(uint64_t x) {
  return x <= 20 ? x + 9 : 30ull;
}
static const uint64_t relations_79365995_inputs[] = {
    19, 0, 10,
    30, 0, 419,
    10, 0, 1,
    29, 0, 20,
    30, 0, -9,
    30, 0, -1,
    9, 0, 0,
    28, 0, 19,
    30, 0, -10,
    17, 0, 8,
    18, 0, 9,
    30, 0, 0x7fffffffffffffff,
};
#endif

#if defined ALL
// From the sketch choice_as_clamped_sum_by_sign.
NOINLINE uint32_t relations_44265324(uint32_t x) {
  uint32_t t = 0;
  if ((int32_t)x < 1) {
    t = x + 9;
  } else {
    t = 0x80000008u;
  }
  return t;
}
static const uint64_t relations_44265324_inputs[] = {
    8, 0, 0xffffffff,
    0x80000008, 0, 1,
    9, 0, 0,
    0x80000011, 0, 0x80000008,
    0, 0, 0xfffffff7,
    0x80000008, 0, 2,
    0x80000008, 0, 0x7fffffff,
    0x80000008, 0, 9,
    0x80000009, 0, 0x80000000,
    0xffffffff, 0, 0xfffffff6,
    1, 0, 0xfffffff8,
    0x80000010, 0, 0x80000007,
};
#endif

#if defined ALL
// From the sketch choice_as_clamped_sum_by_sign.
NOINLINE uint64_t relations_64514895(uint64_t x) {
  int64_t t = (int64_t)x;
  int32_t t2 = t >= 0;
  uint64_t t3 = 0;
  if (t2) {
    uint64_t t4 = x + 9;
    t3 = t4;
  } else {
    t3 = 0x8000000000000009ull;
  }
  return t3;
}
static const uint64_t relations_64514895_inputs[] = {
    10, 0, 1,
    4617, 0, 4608,
    0x8000000000000009, 0, 0xf5afb528ccdef32a,
    0x8000000000000008, 0, 0x7fffffffffffffff,
    0x8000000000000009, 0, -1,
    18, 0, 9,
    9, 0, 0,
    0x8000000000000009, 0, 0x8000000000000000,
    0x8000000000000009, 0, 0x8000000000000009,
    0x8000000000000001, 0, 0x7ffffffffffffff8,
    17, 0, 8,
    19, 0, 10,
};
#endif

#if defined ALL
// From the sketch choice_as_clamped_sum_by_sign.
NOINLINE uint32_t relations_86749014(uint32_t x) {
  return (int32_t)x >= 0 ? x + 9 : 0x80000008u;
}
static const uint64_t relations_86749014_inputs[] = {
    11, 0, 2,
    0x80000008, 0, 0x80000000,
    10, 0, 1,
    0x80000008, 0, 0x7fffffff,
    9, 0, 0,
    18, 0, 9,
    0x80000008, 0, 0xffffffff,
    0x80000008, 0, 0xfffffffe,
    0x80000008, 0, 0x80000007,
    0x7fffffff, 0, 0x7ffffff6,
    0x80000005, 0, 0x7ffffffc,
    17, 0, 8,
};
#endif

#if defined ALL
// From the sketch choice_as_sum_clamped_below_zero.
NOINLINE int64_t relations_35668794(int64_t x) {
  int64_t t = 0;
  if (x >= -20) {
    t = x - 9;
  } else {
    t = -31;
  }
  return t;
}
static const uint64_t relations_35668794_inputs[] = {
    -29, 0, -20,
    -18, 0, -9,
    -31, 0, -32,
    -31, 0, -21,
    -31, 0, -68,
    -26, 0, -17,
    -31, 0, -65,
    -31, 0, -53,
    -17, 0, -8,
    -25, 0, -16,
    -31, 0, -51,
    -31, 0, -35,
};
#endif

#if defined ALL
// From the sketch choice_as_sum_clamped_below_zero.
NOINLINE int64_t relations_35794741(int64_t x) {
  int64_t t = 0;
  if (x >= -20) {
    t = x - 9;
  } else {
    t = -29;
  }
  return t;
}
static const uint64_t relations_35794741_inputs[] = {
    -29, 0, -20,
    -18, 0, -9,
    -29, 0, -32,
    -29, 0, -21,
    -29, 0, -68,
    -26, 0, -17,
    -29, 0, -65,
    -29, 0, -53,
    -17, 0, -8,
    -25, 0, -16,
    -29, 0, -51,
    -29, 0, -35,
};
#endif

#if defined ALL
// From the sketch choice_as_sum_clamped_below_zero.
NOINLINE int64_t relations_51844751(int64_t x) {
  int64_t t = 0;
  if (x >= -20) {
    t = x - 9;
  } else {
    t = -28;
  }
  return t;
}
static const uint64_t relations_51844751_inputs[] = {
    -29, 0, -20,
    -28, 0, -65,
    -18, 0, -9,
    -28, 0, -21,
    -28, 0, -32,
    -28, 0, -68,
    -26, 0, -17,
    -28, 0, -53,
    -17, 0, -8,
    -25, 0, -16,
    -28, 0, -51,
    -28, 0, -35,
};
#endif

#if defined ALL
// From the sketch choice_as_sum_clamped_below_zero.
NOINLINE int64_t relations_8662331(int64_t x) {
  int64_t t = 0;
  if (x >= -20) {
    t = x - 9;
  } else {
    t = 1;
  }
  return t;
}
static const uint64_t relations_8662331_inputs[] = {
    -19, 0, -10,
    1, 0, -57,
    -10, 0, -1,
    -28, 0, -19,
    1, 0, -21,
    1, 0, -73,
    1, 0, -23,
    -12, 0, -3,
    1, 0, -46,
    1, 0, -61,
    1, 0, -48,
    -27, 0, -18,
};
#endif

#if defined ALL
// From the sketch choice_as_sum_clamped_below_zero.
NOINLINE int64_t relations_96474147(int64_t x) {
  return x < -20 ? x - 9 : -29;
}
static const uint64_t relations_96474147_inputs[] = {
    -52, 0, -43,
    -29, 0, -1,
    -53, 0, -44,
    -30, 0, -21,
    -63, 0, -54,
    -75, 0, -66,
    -81, 0, -72,
    -45, 0, -36,
    -60, 0, -51,
    -29, 0, -10,
    -29, 0, -9,
    -79, 0, -70,
};
#endif

#if defined ALL
// From the sketch choice_as_sum_clamped_below_zero.
NOINLINE int64_t relations_99715116(int64_t x) {
  int64_t t = 0;
  if (x >= -20) {
    t = x - 9;
  } else {
    t = -30;
  }
  return t;
}
static const uint64_t relations_99715116_inputs[] = {
    -29, 0, -20,
    -30, 0, -65,
    -18, 0, -9,
    -30, 0, -21,
    -30, 0, -32,
    -30, 0, -68,
    -26, 0, -17,
    -30, 0, -53,
    -17, 0, -8,
    -25, 0, -16,
    -30, 0, -51,
    -30, 0, -35,
};
#endif

#if defined ALL
// From the sketch choice_by_mask.
NOINLINE int64_t relations_2503983(int64_t x, int64_t y, int32_t a, int32_t b) {
  uint32_t m = -(uint32_t)(a != b);
  int64_t t = y - x;
  int64_t t2 = t & m;
  int64_t t3 = x + t2;
  return t3;
}
static const uint64_t relations_2503983_inputs[] = {
    0xf864ba43, 0, 0x7ffffff, 0xbf610f9f864ba43, 0x8000000, 0x8000001,
    0x8000000, 0, 0x8000000, 0xfffffffff7ffffff, 0x8000000, 0x8000000,
    0x80000000f8000001, 0, 0x8000000000000000, 0xfffffffff8000001, 1, 0xffffffff80000001,
    0x8000000, 0, 0x7ffffff, 0x8000000, 0xffffffff80000000, 6,
    1, 0, 1, 0x8000000000000001, 0x8000000, 7,
    0x7fffffffffffffff, 0, 0x7fffffffffffffff, 5, 0x8000000, 0x8000000,
    0x8000000, 0, 0x8000000, 0x8000000, 0x7ffffff, 0xffffffff80000000,
    0x107ffffff, 0, 0x8000000, 0x7ffffff, 2, 0x8000000,
    -2, 0, -2, 5, 0x8000000, 0x8000000,
    0x10000000, 0, 0x8000000, 0xffffffff10000000, 0xffffffff80000000, -1,
    0xffffffff, 0, 0x7ffffff, 0x7fffffffffffffff, 0, 0x8000000,
    0x100000006, 0, 8, 6, -3, 0xfffffffff8000000,
};
#endif

#if defined ALL
// From the sketch choice_by_mask.
NOINLINE int64_t relations_46476243(int64_t x, int64_t y, int32_t a, int32_t b) {
  int32_t m = -(int32_t)(a != b);
  int64_t t = y - x;
  int64_t t2 = t & m;
  int64_t t3 = x + t2;
  return t3;
}
static const uint64_t relations_46476243_inputs[] = {
    0xbf610f9f864ba43, 0, 0x7ffffff, 0xbf610f9f864ba43, 0x8000000, 0x8000001,
    0x8000000, 0, 0x8000000, 0xfffffffff7ffffff, 0x8000000, 0x8000000,
    0xfffffffff8000001, 0, 0x8000000000000000, 0xfffffffff8000001, 1, 0xffffffff80000001,
    0, 0, 0x8000000, 0, 0xfffffffff7ffffff, 0,
    0x8000000008000000, 0, 0x8000000, 0x8000000008000000, 0x8000000, 0xffffffff80000000,
    -1, 0, 0x8000000, -1, 0xffffffff80000000, -1,
    0x8000000, 0, 0x7ffffff, 0x8000000, 0x78000003, 6,
    0x7ffffff, 0, 0x8000000, 0x7ffffff, 2, 0x8000000,
    0x7fffffffffffffff, 0, 0x7ffffff, 0x7fffffffffffffff, 0, 0x8000000,
    0x8000000000000001, 0, 0x8000000000000001, 0x8000000000000001, 0x8000000, 7,
    0x8000000, 0, 0xfffffffff8000000, 0x8000000, -2, 0x8000001,
    6, 0, 8, 6, -3, 0xfffffffff8000000,
};
#endif

#if defined ALL
// From the sketch choice_by_mask.
NOINLINE int64_t relations_57987583(int64_t x, int64_t y, int32_t a, int32_t b) {
  int64_t m = -(int64_t)(a <= b);
  int64_t t = (y - x) & m;
  return x + t;
}
static const uint64_t relations_57987583_inputs[] = {
    2, 0, 2, -3, 0xffffffffaf7f70ae, 0xffffffff97486642,
    0x7fffffffffffffff, 0, 7, 0x7fffffffffffffff, 7, 0x6cf7cde,
    7, 0, 0xaaa1281888922ea8, 7, 1, 7,
    -1, 0, 0x7fffffffffffffff, -1, -7, 1,
    0, 0, 0, 6, 0, -1,
    1, 0, 1, 0x800000000000000c, 8, -3,
    8, 0, 0x62e033e00769d90, 8, 0xffffffffc58def4c, 0x7fffffff,
    0x8000000000000000, 0, 0x8000000000000000, 0x8000000000000001, -7, 0xffffffffb8936610,
    -6, 0, -6, 0x8000000000000012, 0x7fffffff, 7,
    7, 0, 7, 6, 7, 0xffffffff80000000,
    7, 0, 0x226ca649d0d934b6, 7, 0x56ad95ea, 0x56ad95ea,
    0xa64799f6357ac7aa, 0, 0xa64799f6357ac7aa, -2, -1, -6,
};
#endif

#if defined ALL
// From the sketch choice_by_mask.
NOINLINE int64_t relations_58344294(int64_t x, int64_t y, int32_t a, int32_t b) {
  int8_t m = -(int8_t)(a != b);
  int64_t t = y - x;
  int64_t t2 = t & m;
  int64_t t3 = x + t2;
  return t3;
}
static const uint64_t relations_58344294_inputs[] = {
    0xbf610f9f864ba43, 0, 0x7ffffff, 0xbf610f9f864ba43, 0x8000000, 0x8000001,
    0x8000000, 0, 0x8000000, 0xfffffffff7ffffff, 0x8000000, 0x8000000,
    0xfffffffff8000001, 0, 0x8000000000000000, 0xfffffffff8000001, 1, 0xffffffff80000001,
    0, 0, 0x8000000, 0, 0xfffffffff7ffffff, 0,
    0x8000000008000000, 0, 0x8000000, 0x8000000008000000, 0x8000000, 0xffffffff80000000,
    -1, 0, 0x8000000, -1, 0xffffffff80000000, -1,
    0x8000000, 0, 0x7ffffff, 0x8000000, 0x78000003, 6,
    0x7ffffff, 0, 0x8000000, 0x7ffffff, 2, 0x8000000,
    0x7fffffffffffffff, 0, 0x7ffffff, 0x7fffffffffffffff, 0, 0x8000000,
    0x8000000000000001, 0, 0x8000000000000001, 0x8000000000000001, 0x8000000, 7,
    0x8000000, 0, 0xfffffffff8000000, 0x8000000, -2, 0x8000001,
    6, 0, 8, 6, -3, 0xfffffffff8000000,
};
#endif

#if defined ALL
// From the sketch choice_by_mask.
NOINLINE int64_t relations_59225193(int64_t x, int64_t y, int32_t a, int32_t b) {
  int64_t m = -(int64_t)(a != b);
  int64_t t = y - x;
  int64_t t2 = t & m;
  int64_t t3 = x + t2;
  return t3;
}
static const uint64_t relations_59225193_inputs[] = {
    0xbf610f9f864ba43, 0, 0x7ffffff, 0xbf610f9f864ba43, 0x8000000, 0x8000001,
    0x8000000, 0, 0x8000000, 0xfffffffff7ffffff, 0x8000000, 0x8000000,
    0xfffffffff8000001, 0, 0x8000000000000000, 0xfffffffff8000001, 1, 0xffffffff80000001,
    0, 0, 0x8000000, 0, 0xfffffffff7ffffff, 0,
    0x8000000008000000, 0, 0x8000000, 0x8000000008000000, 0x8000000, 0xffffffff80000000,
    -1, 0, 0x8000000, -1, 0xffffffff80000000, -1,
    0x8000000, 0, 0x7ffffff, 0x8000000, 0x78000003, 6,
    0x7ffffff, 0, 0x8000000, 0x7ffffff, 2, 0x8000000,
    0x7fffffffffffffff, 0, 0x7ffffff, 0x7fffffffffffffff, 0, 0x8000000,
    0x8000000000000001, 0, 0x8000000000000001, 0x8000000000000001, 0x8000000, 7,
    0x8000000, 0, 0xfffffffff8000000, 0x8000000, -2, 0x8000001,
    6, 0, 8, 6, -3, 0xfffffffff8000000,
};
#endif

#if defined ALL
// From the sketch choice_by_narrow_mask.
NOINLINE uint64_t relations_36490727(uint64_t x, uint64_t y, int32_t a, int32_t b) {
  uint8_t m = -(uint8_t)(a <= b);
  uint64_t t = x - y;
  uint64_t t2 = t & m;
  return x - t2;
}
static const uint64_t relations_36490727_inputs[] = {
    -249, 0, 6, 7, 5, 6,
    -1, 0, -1, -2, 0x32f830bc, 0,
    0x7ffffffff57, 0, 0x7ffffffffff, 0x9fd5536dabf56157, 0xffffffff80000000, 0x4c4d6f1d,
    0x7fffffffffffffff, 0, 0x8000000000000000, 0x7ffffffffff, -1, 0,
    0, 0, 0, 0x80000000000, 0xffffffffefa5efa5, 0xffffffff80000000,
    0x8000000000000000, 0, 0x8000000000000000, -1, 0, -1,
    0x80000000000, 0, 0x80000000000, 0, 1, 7,
    1, 0, 4, 0x80000000001, 2, 0x7fffffff,
    -252, 0, -1, 4, 1, 1,
    0x7ffffffffff, 0, 0x7ffffffffff, 0x7ffffffffff, 0x7ffffffe, 0,
    0x8000000000000000, 0, 0x8000000000000000, 0x7fffffffffffffff, 0x7fffffff, 0xffffffff80000000,
    0x80000000000, 0, 0x80000000000, 1, 0, 0xffffffff80000002,
};
#endif

#if defined ALL
// From the sketch choice_by_narrow_mask.
NOINLINE uint64_t relations_40523240(uint64_t x, uint64_t y, int32_t a, int32_t b) {
  uint16_t m = -(uint16_t)(a < b);
  return x + ((y - x) & m);
}
static const uint64_t relations_40523240_inputs[] = {
    -1, 0, -1, -2, 0, -1,
    2, 0, 1, 2, 0xffffffffb2da77c7, 0x7fffffff,
    0, 0, -2, 0, 1, 0x28e71d7c,
    65535, 0, 0, 0x7fffffffffffffff, 0xffffffff80000000, 0,
    0x87b21d85535a35a6, 0, 0x87b21d85535a35a6, -1, -2, 0xfffffffff0bf4192,
    -3, 0, -3, -3, 0x7ffffffe, 4,
    1, 0, 0, 1, 0, 1,
    7, 0, 7, 5, 0x7fffffff, 0x7fffffff,
    0, 0, 0, 0x8000000000000000, 1, 0xffffffff80000000,
    8, 0, 8, 1, 7, 0,
    1, 0, 1, 0x8000000000000000, 0, 0,
    0xeeb60a58813273f1, 0, 0xeeb60a58813273f1, 0, -1, -1,
};
#endif

#if defined ALL
// From the sketch choice_by_narrow_mask.
NOINLINE uint64_t relations_45764811(uint64_t x, uint64_t y, int32_t a, int32_t b) {
  int32_t m = -(int32_t)(a < b);
  return x - ((x - y) & m);
}
static const uint64_t relations_45764811_inputs[] = {
    -1, 0, -1, -2, 0, -1,
    2, 0, 1, 2, 0xffffffffb2da77c7, 0x7fffffff,
    0, 0, -2, 0, 1, 0x28e71d7c,
    0x7fffffffffffffff, 0, 0, 0x7fffffffffffffff, 0xffffffff80000000, 0,
    -3, 0, -3, -3, 0x7ffffffe, 4,
    -1, 0, 0x80000000, -1, 1, 5,
    7, 0, 7, -13, 0x7fffffff, 0x7fffffff,
    0, 0, 0, 0x8000000000000000, 1, 0xffffffff80000000,
    -1, 0, -1, 1, -2, -2,
    0, 0, 1, 0, 0x31f87f9b, 0x7fffffff,
    1, 0, 1, 0x8000000000000000, 0, 0,
    0x9da704648048500a, 0, 0x9da704648048500a, 0, 0xffffffffe615764b, 0xffffffff80485009,
};
#endif

#if defined ALL
// From the sketch choice_by_narrow_mask.
NOINLINE uint64_t relations_80349694(uint64_t x, uint64_t y, int32_t a, int32_t b) {
  uint16_t m = -(uint16_t)(a < b);
  return x ^ ((x ^ y) & m);
}
static const uint64_t relations_80349694_inputs[] = {
    -1, 0, -1, -2, 0, -1,
    2, 0, 1, 2, 0xffffffffb2da77c7, 0x7fffffff,
    -65536, 0, -2, 0, 1, 0x28e71d7c,
    0, 0, 0, -1, 0, 0,
    0xeeb60a58813273f1, 0, 0xeeb60a58813273f1, 0, -1, -1,
    1, 0, 0, 1, 0, 1,
    0x7fffffff, 0, 0x7fffffff, -3, 6, -1,
    8, 0, 8, 1, 7, 0,
    0, 0, 0, 0x8000000000000000, 1, 0,
    65535, 0, 0, 0x7fffffffffffffff, 0xffffffff80000000, 0,
    0x87b21d85535a35a6, 0, 0x87b21d85535a35a6, -1, -2, 0xfffffffff0bf4192,
    -1, 0, -1, -1, 0, 0xffffffff80000001,
};
#endif

#if defined ALL
// From the sketch choice_by_narrow_mask.
NOINLINE uint64_t relations_983143(uint64_t x, uint64_t y, int32_t a, int32_t b) {
  uint16_t m = -(uint16_t)(a < b);
  return x - ((x - y) & m);
}
static const uint64_t relations_983143_inputs[] = {
    -1, 0, -1, -2, 0, -1,
    -65534, 0, 1, 2, 0xffffffffb2da77c7, 0x7fffffff,
    0x7fffffff, 0, 0x80000000, -1, 1, 5,
    0, 0, 0, 0, 0xffffffff80000000, 4,
    1, 0, 1, 0x8000000000000000, 0x7fffffff, 0,
    0x9da7046480480000, 0, 0x9da704648048500a, 0, 0xffffffffe615764b, -2,
    -3, 0, -3, -3, 0x7ffffffe, 4,
    8, 0, 8, 1, 7, 0,
    0, 0, 1, 0, 0x31f87f9a, 0x7fffffff,
    7, 0, 7, -13, 0x7fffffff, 0x7fffffff,
    0, 0, 0, 0x8000000000000000, 1, 0xffffffff80000000,
    0xeeb60a58813273f1, 0, 0xeeb60a58813273f1, 0, -1, -1,
};
#endif

#if defined ALL
// From the sketch choice_by_own_sign.
NOINLINE int64_t relations_21986989(uint32_t x) {
  uint32_t t = 0;
  if (x != 0) {
    t = x;
  } else {
    t = -x;
  }
  uint32_t r = t;
  int32_t t2 = r == 0u;
  return t2;
}
static const uint64_t relations_21986989_inputs[] = {
    1, 0, 0,
    0, 0, 0xffffffff,
    0, 0, 1,
    0, 0, 5,
    0, 0, 0x7fffffff,
    0, 0, 10,
    0, 0, 0xfffffff7,
    0, 0, 0xfffffffe,
    0, 0, 0x80000000,
    0, 0, 11,
    0, 0, 9,
    0, 0, 0xd867c111,
};
#endif

#if defined ALL
// From the sketch choice_by_own_sign.
NOINLINE int64_t relations_22123170(int64_t x) {
  int64_t t = 0;
  if (x != -1) {
    t = x;
  } else {
    t = -x;
  }
  int64_t r = t;
  int32_t t2 = r == INT64_MIN;
  return t2;
}
static const uint64_t relations_22123170_inputs[] = {
    0, 0, -1,
    1, 0, 0x8000000000000000,
    0, 0, 0,
    0, 0, -2,
    0, 0, 0x7fffffffffffffff,
    0, 0, 0x8000000000000001,
    0, 0, 0x2d045225217a9ef2,
    0, 0, 3,
    0, 0, 1,
    0, 0, 0xd1d400a54fd68953,
    0, 0, 6,
    0, 0, 5,
};
#endif

#if defined ALL
// From the sketch choice_by_own_sign.
NOINLINE int64_t relations_2741504(int64_t x) {
  int64_t t = 0;
  if (x != 1) {
    t = x;
  } else {
    t = -x;
  }
  int64_t r = t;
  int32_t t2 = r == INT64_MIN;
  return t2;
}
static const uint64_t relations_2741504_inputs[] = {
    0, 0, 1,
    1, 0, 0x8000000000000000,
    0, 0, 0x2d045225217a9ef2,
    0, 0, 0,
    0, 0, 0x8000000000000001,
    0, 0, 15,
    0, 0, 0x7fffffffffffffff,
    0, 0, 0x800000000000001e,
    0, 0, -1,
    0, 0, 2,
    0, 0, 17,
    0, 0, 0xd1d400a54fd68953,
};
#endif

#if defined ALL
// From the sketch choice_by_own_sign.
NOINLINE int64_t relations_62939159(int64_t x) {
  int64_t t = 0;
  if (x != 0) {
    t = x;
  } else {
    t = -x;
  }
  int64_t r = t;
  int32_t t2 = r == INT64_MIN;
  return t2;
}
static const uint64_t relations_62939159_inputs[] = {
    0, 0, 0,
    1, 0, 0x8000000000000000,
    0, 0, 0x2d045225217a9ef2,
    0, 0, -1,
    0, 0, 0x8000000000000001,
    0, 0, 1,
    0, 0, 3,
    0, 0, 0x7fffffffffffffff,
    0, 0, -16,
    0, 0, -15,
    0, 0, 0xd1d400a54fd68953,
    0, 0, 6,
};
#endif

#if defined ALL
// From the sketch choice_by_own_sign.
NOINLINE int64_t relations_85624705(int64_t x) {
  int64_t t = 0;
  if (x != 0) {
    t = x;
  } else {
    t = -x;
  }
  int64_t r = t;
  int32_t t2 = r < 0;
  return t2;
}
static const uint64_t relations_85624705_inputs[] = {
    0, 0, 0,
    1, 0, 0x8000000000000000,
    0, 0, 0x79359e189d500779,
    0, 0, 1,
    1, 0, -1,
    0, 0, 0x100000000,
    1, 0, 0xfffffffeffffffff,
    1, 0, 0xffffffff00000000,
    0, 0, 0x7fffffffffffffff,
    0, 0, 0x32a66c5f54530587,
    0, 0, 9,
    0, 0, 3,
};
#endif

#if defined ALL
// From the sketch choice_by_own_sign.
NOINLINE int64_t relations_92756366(int16_t x) {
  int32_t t = 0;
  if (x != 0) {
    t = x;
  } else {
    t = -x;
  }
  int16_t r = t;
  int16_t t2 = (int16_t)-0x8000;
  int32_t t3 = r == t2;
  return t3;
}
static const uint64_t relations_92756366_inputs[] = {
    0, 0, 0,
    1, 0, -32768,
    0, 0, 2,
    0, 0, -1,
    0, 0, 1,
    0, 0, -32767,
    0, 0, 32767,
    0, 0, 9,
    0, 0, -32752,
    0, 0, 8,
    0, 0, 14220,
    0, 0, 21570,
};
#endif

#if defined ALL
// From the sketch choice_by_successor.
NOINLINE uint32_t relations_42131417(uint32_t x, uint32_t y) {
  return x + 2 > y ? -x : 1;
}
static const uint64_t relations_42131417_inputs[] = {
    0xfffffff8, 0, 8, 9,
    1, 0, 0xfffffffe, 0xfffffffe,
    0xfffffffd, 0, 3, 0,
    0x80000000, 0, 0x80000000, 8,
    3, 0, 0xfffffffd, 1,
    0, 0, 0, 0,
    1, 0, 1, 0xffffffff,
    0x7fffffff, 0, 0x80000001, 3,
    1, 0, 0xffffffff, 0xfffffffd,
    4, 0, 0xfffffffc, 65535,
    1, 0, 0, 3,
    1, 0, 2, 6,
};
#endif

#if defined ALL
// From the sketch choice_by_successor.
NOINLINE int32_t relations_49466106(int32_t x, int32_t y) {
  return x + 1 > y ? -x : 1;
}
static const uint64_t relations_49466106_inputs[] = {
    1, 0, 0xffffffffe483afb5, 1,
    -2, 0, 2, 2,
    0, 0, 0, 0xffffffffcde1adcd,
    -3, 0, 3, -2,
    -1, 0, 1, 0xffffffffe483afb4,
    1, 0, -1, 2,
    3, 0, -3, 0xffffffff80000001,
    1, 0, 0xffffffff80000000, 0x12b82ed7,
    1, 0, 0xffffffff80000001, -1,
    -2, 0, 2, 0,
    1, 0, 1, 0x7fffffff,
    1, 0, -2, 0x12b82ed7,
};
#endif

#if defined ALL
// From the sketch choice_by_successor.
NOINLINE uint32_t relations_86415439(uint32_t x, uint32_t y) {
  return x + 1 > y ? -x : 0;
}
static const uint64_t relations_86415439_inputs[] = {
    0, 0, 4, 0xaa44dd07,
    0xffffffff, 0, 1, 1,
    2, 0, 0xfffffffe, 0,
    0, 0, 0, 0,
    0, 0, 0xffffffff, 0xffffffff,
    0x280fc5b1, 0, 0xd7f03a4f, 0x22946272,
    0x80000001, 0, 0x7fffffff, 0x7fffffff,
    0x80000000, 0, 0x80000000, 1,
    0xffff0000, 0, 65536, 3,
    0, 0, 7, 0xfffffffe,
    0, 0, 2, 3,
    0x7fffffff, 0, 0x80000001, 2,
};
#endif

// From the sketch choice_by_successor.
NOINLINE uint32_t relations_87420480(uint32_t x, uint32_t y) {
  return x + 1 > y ? -x : 1;
}
static const uint64_t relations_87420480_inputs[] = {
    0xfffffff9, 0, 7, 6,
    1, 0, 2, 0xfffffffd,
    0, 0, 0, 0,
    0x80000000, 0, 0x80000000, 0x80000000,
    2, 0, 0xfffffffe, 5,
    1, 0, 0xffffffff, 1,
    0xffffffff, 0, 1, 0,
    0x7ffffff7, 0, 0x80000009, 1,
    1, 0, 0xfffffffe, 0xffffffff,
    0x80000001, 0, 0x7fffffff, 3,
    0xfffffff8, 0, 8, 1,
    1, 0, 0xffffffff, 0x9fa1f292,
};

#if defined ALL
// From the sketch choice_of_bit_by_sign.
NOINLINE int64_t relations_13648560(int64_t x) {
  int32_t t = x < 0;
  int64_t t2 = 0;
  if (t) {
    t2 = 16ll;
  } else {
    t2 = 0;
  }
  return t2;
}
static const uint64_t relations_13648560_inputs[] = {
    0, 0, 272,
    16, 0, 0x8000000000000000,
    0, 0, 0,
    0, 0, 1,
    0, 0, 65537,
    16, 0, -3,
    0, 0, 0x7fffffffffffffff,
    16, 0, -2,
    0, 0, 65536,
    0, 0, 2,
    0, 0, 17,
    0, 0, 0x7ffffffffffffffe,
};
#endif

#if defined ALL
// From the sketch choice_of_bit_by_sign.
NOINLINE int64_t relations_22237481(int16_t x) {
  return x < 1 ? 16ll : 0;
}
static const uint64_t relations_22237481_inputs[] = {
    0, 0, 17,
    16, 0, 0,
    16, 0, -32768,
    0, 0, 1,
    0, 0, 2,
    0, 0, 32767,
    16, 0, -257,
    16, 0, -256,
    16, 0, -1,
    0, 0, 127,
    0, 0, 6,
    0, 0, 15,
};
#endif

#if defined ALL
// From the sketch choice_of_bit_by_sign.
NOINLINE int32_t relations_24261567(int8_t x) {
  return x < 0 ? 1 : 0;
}
static const uint64_t relations_24261567_inputs[] = {
    0, 0, 5,
    1, 0, -8,
    0, 0, 0,
    0, 0, 1,
    1, 0, -1,
    0, 0, 2,
    1, 0, -3,
    0, 0, 127,
    1, 0, -128,
    0, 0, 4,
    0, 0, 108,
    0, 0, 3,
};
#endif

#if defined ALL
// From the sketch choice_of_bit_by_sign.
NOINLINE int64_t relations_61164298(uint32_t x) {
  return x < 0 ? 16ll : 0;
}
static const uint64_t relations_61164298_inputs[] = {
    0, 0, 0x9427c1b7,
    0, 0, 0,
    0, 0, 1,
    0, 0, 65535,
    0, 0, 16,
    0, 0, 0xffffffff,
    0, 0, 0x80000000,
    0, 0, 0x7fffffff,
    0, 0, 0xfffffffe,
    0, 0, 0x1000000,
    0, 0, 0xfffffffd,
    0, 0, 65536,
};
#endif

#if defined ALL
// From the sketch choice_of_complement.
NOINLINE int32_t relations_20152259(int32_t x, int32_t y) {
  int32_t c = ~y;
  return x < 0 ? y : c;
}
static const uint64_t relations_20152259_inputs[] = {
    -2, 0, 0x7fffffff, 1,
    0, 0, -12, 0,
    0xffffffff80000001, 0, 0, 0x7ffffffe,
    0x7ffffffe, 0, 1, 0xffffffff80000001,
    0x29db5867, 0, 12, 0xffffffffd624a798,
    0xffffffff80000000, 0, 0x3fa037ff, 0x7fffffff,
    -1, 0, -1, -1,
    0x7fffffff, 0, 1, 0xffffffff80000000,
    0x7ffffffd, 0, 0xffffffff80000000, 0x7ffffffd,
    -1, 0, 1, 0,
    0, 0, 0x3fa037ff, -1,
    0x7fffffff, 0, -3, 0x7fffffff,
};
#endif

#if defined ALL
// From the sketch choice_of_complement.
NOINLINE int64_t relations_24538060(int32_t x, int64_t y) {
  int64_t c = ~y;
  return x < 0 ? y : c;
}
static const uint64_t relations_24538060_inputs[] = {
    0xf4af8e2c53664103, 0, 8, 0xb5071d3ac99befc,
    0x4e4fb49f5f4a7405, 0, 0xffffffff80000001, 0x4e4fb49f5f4a7405,
    -1, 0, 1, 0,
    0x8000000000000000, 0, 0, 0x7fffffffffffffff,
    2, 0, 0x7fffffff, -3,
    1, 0, 9, -2,
    0, 0, 0x2b93f450, -1,
    0x7fffffffffffffff, 0, 0, 0x8000000000000000,
    -2, 0, 0x55f53927, 1,
    -1, 0, -1, -1,
    0x7ffffffd, 0, 0, 0xffffffff80000002,
    1, 0, 0xffffffffd5f53928, 1,
};
#endif

#if defined ALL
// From the sketch choice_of_complement.
NOINLINE int64_t relations_35172309(int64_t x, int64_t y) {
  int64_t t = ~y;
  int64_t c = t;
  return x >= 0 ? y : c;
}
static const uint64_t relations_35172309_inputs[] = {
    -5, 0, 0x8000000000000000, 4,
    0x839a85e9d76d2bae, 0, 0x7ffffffffffffffe, 0x839a85e9d76d2bae,
    256, 0, -1, -257,
    0, 0, 0, 0,
    0x8000000000000000, 0, -255, 0x7fffffffffffffff,
    1, 0, 1, 1,
    -1, 0, 256, -1,
    1, 0, 0x8000000000000000, -2,
    9, 0, 9, 9,
    0x8000000000000000, 0, 1, 0x8000000000000000,
    -8, 0, 0x8000000000000001, 7,
    0x7fffffffffffffff, 0, 0, 0x7fffffffffffffff,
};
#endif

#if defined ALL
// From the sketch choice_of_complement.
NOINLINE uint32_t relations_37628153(uint32_t x, uint32_t y) {
  uint32_t c = ~y;
  return x < 0 ? y : c;
}
static const uint64_t relations_37628153_inputs[] = {
    0xfffffffe, 0, 0x7fffffff, 1,
    0xffffffff, 0, 1, 0,
    1, 0, 0, 0xfffffffe,
    0, 0, 0x3fa037ff, 0xffffffff,
    0xfffffffd, 0, 0xffffffff, 2,
    0x80000000, 0, 0xfffffffd, 0x7fffffff,
    0x7fffffff, 0, 0xfffffff4, 0x80000000,
    0x7ffffffe, 0, 0x80000000, 0x80000001,
    0x29db5867, 0, 12, 0xd624a798,
    0xfffffff2, 0, 8, 13,
    0xffffffff, 0, 0xfffffff4, 0,
    0xfffffffd, 0, 1, 2,
};
#endif

#if defined ALL
// From the sketch choice_of_complement.
NOINLINE int32_t relations_41598183(int32_t x, int32_t y) {
  int32_t c = ~y;
  return x <= 0 ? y : c;
}
static const uint64_t relations_41598183_inputs[] = {
    -2, 0, 0x7fffffff, 1,
    0, 0, -12, 0,
    -3, 0, 1, 2,
    0x29db5867, 0, 12, 0xffffffffd624a798,
    0x7ffffffe, 0, 0x5b8a7943, 0xffffffff80000001,
    -1, 0, -1, -1,
    0x7fffffff, 0, -3, 0x7fffffff,
    0xffffffff80000000, 0, 0xffffffff80000000, 0xffffffff80000000,
    11, 0, 0, 11,
    -1, 0, 1, 0,
    0, 0, 0x3fa037ff, -1,
    1, 0, -1, 1,
};
#endif

#if defined ALL
// From the sketch choice_of_complement.
NOINLINE uint32_t relations_42417114(int32_t x, uint32_t y) {
  uint32_t c = ~y;
  return x < 0 ? y : c;
}
static const uint64_t relations_42417114_inputs[] = {
    0xfffffffe, 0, 0x7fffffff, 1,
    0, 0, -12, 0,
    1, 0, 0, 0xfffffffe,
    0xfffffffd, 0, 1, 2,
    0x80000000, 0, 0x3fa037ff, 0x7fffffff,
    0xffffffff, 0, -1, 0xffffffff,
    0x29db5867, 0, 12, 0xd624a798,
    0x7ffffffe, 0, 1, 0x80000001,
    0x7fffffff, 0, 1, 0x80000000,
    0x7ffffffd, 0, 0xffffffff80000000, 0x7ffffffd,
    0xffffffff, 0, 1, 0,
    0, 0, 0x3fa037ff, 0xffffffff,
};
#endif

#if defined ALL
// From the sketch choice_of_complement.
NOINLINE uint16_t relations_784608(int32_t x, uint16_t y) {
  uint16_t c = ~y;
  return x < 0 ? y : c;
}
static const uint64_t relations_784608_inputs[] = {
    65534, 0, 0x7fffffff, 1,
    0, 0, -12, 0,
    1, 0, 0, 65534,
    65533, 0, 1, 2,
    0, 0, 0x3fa037ff, 65535,
    32768, 0, 0x7ffffffc, 32767,
    2, 0, -1, 2,
    27650, 0, 11, 37885,
    32765, 0, -3, 32765,
    65535, 0, 1, 0,
    10715, 0, 12, 54820,
    65535, 0, 0xffffffff80000000, 65535,
};
#endif

#if defined ALL
// From the sketch choice_of_constant_by_sign.
NOINLINE int32_t relations_11011167(int32_t x) {
  int32_t t = 0;
  if (x < 0) {
    t = 24;
  } else {
    t = 0;
  }
  return t;
}
static const uint64_t relations_11011167_inputs[] = {
    0, 0, 0x2605efe8,
    24, 0, -23,
    0, 0, 0,
    0, 0, 1,
    24, 0, -1,
    24, 0, 0xffffffff80000000,
    0, 0, 7,
    0, 0, 0x7fffffff,
    24, 0, -2,
    0, 0, 120,
    24, 0, -3,
    0, 0, 24,
};
#endif

#if defined ALL
// From the sketch choice_of_constant_by_sign.
NOINLINE int32_t relations_40861126(int32_t x) {
  int32_t t = 0;
  if (x < 0) {
    t = 16;
  } else {
    t = 0;
  }
  return t;
}
static const uint64_t relations_40861126_inputs[] = {
    0, 0, 0x2605efe8,
    16, 0, -15,
    0, 0, 0,
    0, 0, 1,
    16, 0, -1,
    16, 0, 0xffffffff80000000,
    0, 0, 7,
    0, 0, 0x7fffffff,
    16, 0, -2,
    0, 0, 120,
    16, 0, -3,
    0, 0, 16,
};
#endif

#if defined ALL
// From the sketch choice_of_constant_by_sign.
NOINLINE int32_t relations_49088201(int32_t x) {
  int32_t t = x < 0;
  int32_t t2 = 0;
  if (t) {
    t2 = 24;
  } else {
    t2 = 0;
  }
  return t2;
}
static const uint64_t relations_49088201_inputs[] = {
    24, 0, 0xffffffff8cf0fe0b,
    0, 0, 24,
    0, 0, 1,
    0, 0, 0,
    24, 0, -1,
    24, 0, 0xffffffff80000000,
    24, 0, -24,
    0, 0, 3,
    0, 0, 0x7fffffff,
    24, 0, -8191,
    0, 0, 0x52ba0fd6,
    0, 0, 599,
};
#endif

#if defined ALL
// From the sketch choice_of_constant_by_sign.
NOINLINE int32_t relations_61664997(int32_t x) {
  int32_t t = 0;
  if (x < 0) {
    t = -6;
  } else {
    t = 0;
  }
  return t;
}
static const uint64_t relations_61664997_inputs[] = {
    -6, 0, -3,
    0, 0, 0,
    0, 0, 1,
    0, 0, 119,
    -6, 0, -1,
    0, 0, 6,
    -6, 0, -120,
    -6, 0, 0xffffffff80000000,
    0, 0, 0x7fffffff,
    0, 0, 5,
    0, 0, 8,
    -6, 0, -119,
};
#endif

#if defined ALL
// From the sketch choice_of_constant_by_sign.
NOINLINE int32_t relations_8187208(int32_t x) {
  int32_t t = 0;
  if (x < 0) {
    t = 5;
  } else {
    t = 0;
  }
  return t;
}
static const uint64_t relations_8187208_inputs[] = {
    0, 0, 0x2605efe8,
    5, 0, -4,
    0, 0, 0,
    0, 0, 1,
    5, 0, -1,
    5, 0, -3,
    0, 0, 5,
    5, 0, 0xffffffff80000000,
    0, 0, 0x7fffffff,
    0, 0, 120,
    0, 0, 7,
    0, 0, 2,
};
#endif

// From the sketch choice_of_constants.
NOINLINE uint64_t relations_15141778(int32_t a, int32_t b) {
  uint64_t r = 1;
  if (a != b)
    r = 0;
  return r;
}
static const uint64_t relations_15141778_inputs[] = {
    0, 0, 0xffffffff80000001, 1,
    1, 0, 0x7fffffff, 0x7fffffff,
    0, 0, 8, 5,
    0, 0, 0, 2,
    0, 0, 0xffffffff9e21e6fe, -2,
    0, 0, 1, 0xffffffff80000001,
    0, 0, 0x70d5c8a9, -1,
    0, 0, -1, 0xffffffff80000008,
    0, 0, 0x430ea938, 0x7ffffffe,
    0, 0, 8, 0,
    0, 0, 0, 1,
    0, 0, 0xffffffff80000000, 1,
};

#if defined ALL
// From the sketch choice_of_constants.
NOINLINE int64_t relations_31926432(int32_t a, int32_t b) {
  int64_t r = 1;
  if (a < b)
    r = 2;
  return r;
}
static const uint64_t relations_31926432_inputs[] = {
    2, 0, 0xffffffff80000000, 0x2750dd1a,
    1, 0, 1, 1,
    1, 0, 9, 0,
    1, 0, 2, 0xffffffff80000000,
    1, 0, -1, 0xffffffff80000001,
    2, 0, 0, 5,
    2, 0, 0xffffffff80000001, -2,
    1, 0, 0x7fffffff, -1,
    2, 0, 2, 0x7fffffff,
    2, 0, -4, -3,
    1, 0, 1, 0,
    1, 0, 0xffffffff80000001, 0xffffffff80000000,
};
#endif

#if defined ALL
// From the sketch choice_of_constants.
NOINLINE uint64_t relations_91212968(int32_t a, int32_t b) {
  uint64_t r = -1;
  if (a >= b)
    r = 0;
  return r;
}
static const uint64_t relations_91212968_inputs[] = {
    0, 0, 1, 0,
    -1, 0, 0xffffffff80000000, 1,
    0, 0, 9, -1,
    0, 0, 0x7fffffff, 0x7fffffff,
    0, 0, 0, 0xffffffff80000001,
    0, 0, -2, 0xffffffff80000000,
    0, 0, 0x7ffffffe, 0x6ec64334,
    -1, 0, 0xffffffff80000000, 0xffffffff98feba26,
    -1, 0, -1, 0,
    -1, 0, 9, 0x7ffffffd,
    0, 0, 0xffffffff80000001, 0xffffffff80000000,
    0, 0, 0xffffffff80000000, 0xffffffff80000000,
};
#endif

#if defined ALL
// From the sketch choice_of_moved_bit.
NOINLINE uint8_t relations_18897703(int32_t x) {
  return (x & 4) != 0 ? (uint8_t)1 : 0;
}
static const uint64_t relations_18897703_inputs[] = {
    1, 0, 4,
    0, 0, 0xffffffffec519dd9,
    0, 0, 0xffffffff80000000,
    1, 0, 7,
    0, 0, 1,
    1, 0, -1,
    1, 0, 0x7fffffff,
    1, 0, -2,
    0, 0, 0,
    0, 0, 2,
    0, 0, 3,
    1, 0, 0x7ca3d3ee,
};
#endif

#if defined ALL
// From the sketch choice_of_moved_bit.
NOINLINE uint8_t relations_20395953(int32_t x) {
  return (x & 4) == 0 ? (uint8_t)16 : 0;
}
static const uint64_t relations_20395953_inputs[] = {
    16, 0, 0xffffffffde1a3b11,
    0, 0, 0x7fffffff,
    0, 0, -1,
    0, 0, 0xffffffffe3eed24c,
    0, 0, 0x7ffffffe,
    0, 0, 0xdf03b1d,
    16, 0, 0xffffffff80000000,
    16, 0, 1,
    16, 0, 0,
    16, 0, 17,
    0, 0, 0x7ca3d3ee,
    0, 0, -3,
};
#endif

#if defined ALL
// From the sketch choice_of_moved_bit.
NOINLINE uint8_t relations_23102774(int32_t x) {
  return (x & 4) != 0 ? (uint8_t)128 : 0;
}
static const uint64_t relations_23102774_inputs[] = {
    128, 0, 4,
    0, 0, 0xffffffffec519dd9,
    0, 0, 0xffffffff80000000,
    128, 0, 7,
    0, 0, 1,
    128, 0, -1,
    128, 0, 0x7fffffff,
    128, 0, -2,
    0, 0, 0,
    0, 0, 16384,
    0, 0, 16385,
    0, 0, 129,
};
#endif

// From the sketch choice_of_moved_bit.
NOINLINE uint8_t relations_2323565(int32_t x) {
  return (x & 4) != 0 ? (uint8_t)24 : 0;
}
static const uint64_t relations_2323565_inputs[] = {
    24, 0, 0x7fffffff,
    0, 0, 0xffffffffde1a3b11,
    24, 0, -1,
    24, 0, 0xffffffffe3eed24c,
    24, 0, 0x7ffffffe,
    24, 0, 0xdf03b1d,
    0, 0, 0xffffffff80000000,
    0, 0, 1,
    0, 0, 0,
    0, 0, 25,
    24, 0, 0x7ca3d3ee,
    24, 0, -3,
};

#if defined ALL
// From the sketch choice_of_moved_bit.
NOINLINE uint8_t relations_23587262(int32_t x) {
  return (x & 64) != 0 ? (uint8_t)16 : 0;
}
static const uint64_t relations_23587262_inputs[] = {
    16, 0, 0xffffffffec519dd9,
    0, 0, 4,
    0, 0, 0xffffffff80000000,
    0, 0, 7,
    0, 0, 1,
    16, 0, -1,
    16, 0, 0x7fffffff,
    16, 0, -2,
    0, 0, 0,
    0, 0, 0x100000,
    0, 0, 0x100001,
    0, 0, 17,
};
#endif

#if defined ALL
// From the sketch choice_of_moved_bit.
NOINLINE uint8_t relations_61541636(int32_t x) {
  return (x & 4) != 0 ? (uint8_t)16 : 0;
}
static const uint64_t relations_61541636_inputs[] = {
    16, 0, 0x7fffffff,
    0, 0, 0xffffffffde1a3b11,
    16, 0, -1,
    16, 0, 0xffffffffe3eed24c,
    16, 0, 0x7ffffffe,
    16, 0, 0xdf03b1d,
    0, 0, 0xffffffff80000000,
    0, 0, 1,
    0, 0, 0,
    0, 0, 17,
    16, 0, 0x7ca3d3ee,
    16, 0, -3,
};
#endif

#if defined ALL
// From the sketch choice_of_moved_bit.
NOINLINE uint8_t relations_62486795(int32_t x) {
  return (x & 6) != 0 ? (uint8_t)16 : 0;
}
static const uint64_t relations_62486795_inputs[] = {
    16, 0, 0x7fffffff,
    0, 0, 0xffffffffde1a3b11,
    16, 0, -1,
    16, 0, 0xffffffffe3eed24c,
    16, 0, 0x7ffffffe,
    16, 0, 0xdf03b1d,
    0, 0, 0xffffffff80000000,
    0, 0, 1,
    0, 0, 0,
    0, 0, 17,
    16, 0, 0x7ca3d3ee,
    16, 0, -5,
};
#endif

#if defined ALL
// From the sketch choice_of_moved_bit.
NOINLINE uint64_t relations_86962834(int64_t x) {
  int64_t t = x & 4;
  int32_t t2 = t != 0;
  uint64_t t3 = 0;
  if (t2) {
    t3 = 16ull;
  } else {
    t3 = 0;
  }
  return t3;
}
static const uint64_t relations_86962834_inputs[] = {
    16, 0, 0x45fc89a2f23d5f5d,
    0, 0, 0xf0f51951ab9a9e59,
    16, 0, 4,
    16, 0, -2,
    0, 0, 0x8000000000000000,
    0, 0, 0,
    0, 0, 1,
    16, 0, -1,
    16, 0, 0x7fffffff,
    16, 0, 0x356fcb518b623a86,
    0, 0, 9,
    0, 0, 0x2400cd62b12e9de0,
};
#endif

#if defined ALL
// From the sketch choice_of_moved_bit.
NOINLINE uint8_t relations_91291293(int32_t x) {
  return (x & INT32_MIN) != 0 ? (uint8_t)16 : 0;
}
static const uint64_t relations_91291293_inputs[] = {
    16, 0, 0xffffffffde1a3b11,
    0, 0, 0x7fffffff,
    16, 0, -1,
    16, 0, 0xffffffffe3eed24c,
    0, 0, 0x7ffffffe,
    0, 0, 0xdf03b1d,
    16, 0, 0xffffffff80000000,
    0, 0, 0,
    0, 0, 1,
    0, 0, 17,
    0, 0, 0x7ca3d3ee,
    0, 0, 8,
};
#endif

#if defined ALL
// From the sketch choice_of_own_result.
NOINLINE int64_t relations_21469513(int64_t x) {
  int64_t r = 0ll;
  if (x != 0)
    r = -x;
  return r < 0;
}
static const uint64_t relations_21469513_inputs[] = {
    1, 0, 0x39454f47d35dbbeb,
    0, 0, 0,
    0, 0, 0xc6bab0b82ca24415,
    0, 0, -1,
    1, 0, 1,
    1, 0, 0x44e1b37df3e006b0,
    0, 0, 0xc6bab0b82ca24416,
    0, 0, 0x8000000000000001,
    1, 0, 0x7fffffffffffffff,
    1, 0, 0x2093a5e239dad187,
    1, 0, 0x39454f47d35dbbea,
    1, 0, 0x39454f47d35dbbec,
};
#endif

#if defined ALL
// From the sketch choice_of_own_result.
NOINLINE int64_t relations_30418896(int32_t x) {
  int32_t r = -6;
  if (x != 5)
    r = ~x;
  return r;
}
static const uint64_t relations_30418896_inputs[] = {
    -5, 0, 4,
    0xffffffffe654d1ce, 0, 0x19ab2e31,
    0x7fffffff, 0, 0xffffffff80000000,
    -1, 0, 0,
    3, 0, -4,
    4, 0, -5,
    0xffffffff80000000, 0, 0x7fffffff,
    0, 0, -1,
    1, 0, -2,
    -6, 0, 5,
    -4, 0, 3,
    -7, 0, 6,
};
#endif

#if defined ALL
// From the sketch choice_of_own_result.
NOINLINE int64_t relations_34924870(int32_t x) {
  int32_t r = -6;
  int32_t t = x != 5;
  if (t)
    r = ~x;
  return r > 0;
}
static const uint64_t relations_34924870_inputs[] = {
    0, 0, 7,
    1, 0, 0xffffffff80000000,
    0, 0, 0,
    0, 0, -1,
    0, 0, 4,
    1, 0, -2,
    0, 0, 0x7fffffff,
    0, 0, 5,
    1, 0, -5,
    1, 0, -26,
    0, 0, 6,
    0, 0, 3,
};
#endif

#if defined ALL
// From the sketch choice_of_own_result.
NOINLINE int64_t relations_3768083(int64_t x) {
  int64_t r = INT64_MIN;
  if (x != INT64_MIN)
    r = -x;
  return r < 0;
}
static const uint64_t relations_3768083_inputs[] = {
    0, 0, 0x8000000000000001,
    1, 0, 0x8000000000000000,
    0, 0, 0,
    0, 0, -1,
    1, 0, 0x39454f47d35dbbea,
    1, 0, 1,
    1, 0, 0x7fffffffffffffff,
    0, 0, 0xe5fd4008e4b895f6,
    0, 0, 0xc6bab0b82ca24415,
    1, 0, 0x2093a5e239dad187,
    1, 0, 0x44e1b37df3e006b0,
    1, 0, 0x39454f47d35dbbeb,
};
#endif

// From the sketch choice_of_own_result.
NOINLINE int64_t relations_38596575(int32_t x) {
  int32_t r = 0x7fffffff;
  int32_t t = x != INT32_MIN;
  if (t)
    r = ~x;
  return r > 0;
}
static const uint64_t relations_38596575_inputs[] = {
    0, 0, 7,
    1, 0, 0xffffffff80000000,
    0, 0, -1,
    0, 0, 0,
    1, 0, 0xffffffff80000001,
    1, 0, -2,
    0, 0, 8,
    0, 0, 0x7fffffff,
    1, 0, 0xffffffff85f630a6,
    0, 0, 1,
    0, 0, 5,
    0, 0, 0x22828af6,
};

#if defined ALL
// From the sketch choice_of_own_result.
NOINLINE int64_t relations_71958771(int64_t x) {
  int64_t r = -4ll;
  if (x != 5)
    r = -x;
  return r < 0;
}
static const uint64_t relations_71958771_inputs[] = {
    1, 0, 20,
    0, 0, 0,
    0, 0, -2,
    1, 0, 3,
    0, 0, -1,
    1, 0, 1,
    0, 0, 0xf7cc0affa6a993cb,
    1, 0, 5,
    0, 0, 0x8000000000000001,
    1, 0, 0x7fffffffffffffff,
    1, 0, 6,
    1, 0, 4,
};
#endif

#if defined ALL
// From the sketch choice_of_own_result.
NOINLINE int64_t relations_81261308(uint32_t x) {
  uint32_t r = 0xfffffffau;
  int32_t t = x != 5;
  if (t)
    r = ~x;
  return r > 0;
}
static const uint64_t relations_81261308_inputs[] = {
    1, 0, 0xcc469ac2,
    0, 0, 0xffffffff,
    1, 0, 5,
    1, 0, 0,
    1, 0, 6,
    1, 0, 0xfffffffb,
    1, 0, 0xfffffffe,
    1, 0, 0x7fffffff,
    1, 0, 1,
    1, 0, 7,
    1, 0, 0x1582080a,
    1, 0, 0x22828af6,
};
#endif

#if defined ALL
// From the sketch choice_of_own_result.
NOINLINE int64_t relations_8588240(int32_t x) {
  int32_t r = INT32_MIN;
  int32_t t = x != INT32_MIN;
  if (t)
    r = ~x;
  return r > 0;
}
static const uint64_t relations_8588240_inputs[] = {
    0, 0, 1,
    1, 0, -3,
    0, 0, 0xffffffff80000000,
    0, 0, 0,
    0, 0, 0x7ffffffe,
    0, 0, -1,
    1, 0, -2,
    1, 0, 0xffffffff85679816,
    0, 0, 0x7fffffff,
    0, 0, 7,
    1, 0, 0xffffffff80000001,
    0, 0, 5,
};
#endif

#if defined ALL
// From the sketch choice_repeated.
NOINLINE uint64_t relations_11384251(uint64_t x, uint64_t y, uint64_t z) {
  return x != y ? y : (x < y ? z : x);
}
static const uint64_t relations_11384251_inputs[] = {
    16, 0, 16, 16, -2,
    -2, 0, 9, -2, 1,
    15, 0, -1, 15, 16,
    -3, 0, -2, -3, -2,
    0x8000000000000000, 0, 0, 0x8000000000000000, 3,
    -2, 0, -3, -2, 0xf35a8a2e9bcfaeb3,
    0x7fffffffffffffff, 0, 17, 0x7fffffffffffffff, 2,
    15, 0, 15, 15, 16,
    0x2668740cb83dc194, 0, 15, 0x2668740cb83dc194, 16,
    5, 0, 8, 5, 17,
    0x15796a59a8da7275, 0, -16, 0x15796a59a8da7275, 17,
    8, 0, 4, 8, 9,
};
#endif

#if defined ALL
// From the sketch choice_repeated.
NOINLINE uint64_t relations_13127981(uint64_t x, uint64_t y, uint64_t z) {
  return x <= y ? (x <= y ? z : x) : y;
}
static const uint64_t relations_13127981_inputs[] = {
    3, 0, 4, 0xd45996e00562939b, 3,
    0x8587d365f0e3a079, 0, 5, 5, 0x8587d365f0e3a079,
    4, 0, 3, 4, 4,
    0x7fffffffffffffff, 0, -5, 0x7fffffffffffffff, 3,
    -1, 0, 0x2436ef59fa22608d, -2, -1,
    0xffffffff80000004, 0, -3, -1, 0xffffffff80000004,
    0, 0, -2, 0, 3,
    2, 0, 1, 3, 2,
    0x8000000000000000, 0, 8, 9, 0x8000000000000000,
    1, 0, 0x367aa7e5d0940455, 0xffffffff80000003, 1,
    0x8000000000000001, 0, 0x7fffffffffffffff, 0x8000000000000000, 0x8000000000000001,
    3, 0, 4, 3, 5,
};
#endif

#if defined ALL
// From the sketch choice_repeated.
NOINLINE uint64_t relations_8542227(uint64_t x, uint64_t y, uint64_t z) {
  return x <= y ? (x != y ? z : x) : y;
}
static const uint64_t relations_8542227_inputs[] = {
    3, 0, 4, 0xd45996e00562939b, 3,
    4, 0, 3, 4, 4,
    -2, 0, -2, -2, 3,
    0x7fffffffffffffff, 0, -5, 0x7fffffffffffffff, 3,
    0x8000000000000001, 0, 0x7fffffffffffffff, 0x8000000000000000, 0x8000000000000001,
    2, 0, 1, 3, 2,
    -1, 0, 0x2436ef59fa22608d, -2, -1,
    0x8000000000000000, 0, 8, 9, 0x8000000000000000,
    1, 0, 0x367aa7e5d0940455, 0xffffffff80000003, 1,
    0, 0, -2, 0, 3,
    0xffffffff80000004, 0, -3, -1, 0xffffffff80000004,
    3, 0, 4, 3, 5,
};
#endif

#if defined ALL
// From the sketch clamped_against_constant.
NOINLINE int32_t relations_18316084(uint64_t x) {
  int32_t t = x > 100;
  uint64_t t2 = 0;
  if (t) {
    t2 = x;
  } else {
    t2 = 100;
  }
  uint64_t m = t2;
  return m != 100;
}
static const uint64_t relations_18316084_inputs[] = {
    1, 0, 198,
    0, 0, 3,
    1, 0, 101,
    1, 0, -1,
    1, 0, 0xc7033536eb5b2a77,
    1, 0, 0x8000000000000000,
    1, 0, -2,
    1, 0, 0x7fffffffffffffff,
    0, 0, 0,
    0, 0, 99,
    0, 0, 1,
    0, 0, 100,
};
#endif

#if defined ALL
// From the sketch clamped_against_constant.
NOINLINE int32_t relations_91381006(int32_t x) {
  int32_t t = x > 100;
  int32_t t2 = 0;
  if (t) {
    t2 = x;
  } else {
    t2 = 100;
  }
  int32_t m = t2;
  int32_t t3 = m == 99;
  return t3;
}
static const uint64_t relations_91381006_inputs[] = {
    0, 0, 100,
    0, 0, 9999,
    0, 0, 0x7fffffff,
    0, 0, -9900,
    0, 0, 1,
    0, 0, 0,
    0, 0, 0xffffffff80000000,
    0, 0, -35,
    0, 0, -1,
    0, 0, 101,
    0, 0, 99,
    0, 0, 4,
};
#endif

#if defined ALL
// From the sketch common_term.
NOINLINE int32_t relations_2766879(uint32_t x, uint32_t y, uint32_t z) {
  return z - x < z - y;
}
static const uint64_t relations_2766879_inputs[] = {
    0, 0, 0xfffffffe, 0xffffffff, 16385,
    1, 0, 16384, 5, 16384,
    0, 0, 9, 0x80000000, 0x80000001,
    1, 0, 0x7fffffff, 16384, 16383,
    1, 0, 0x7ffffffe, 0, 0x7fffffff,
    0, 0, 0x80000000, 0x80000000, 0x80000000,
    1, 0, 0, 0xffffc001, 1,
    1, 0, 0xfffffffd, 16384, 0,
    0, 0, 16385, 0xffffc000, 16384,
    1, 0, 0xfffffffe, 0xfffffffd, 0xffffbfff,
    1, 0, 0, 0xffffc001, 0x7ffffffe,
    1, 0, 0xffffffff, 16385, 16384,
};
#endif

#if defined ALL
// From the sketch common_term.
NOINLINE int32_t relations_6052752(uint64_t x, uint64_t y, uint64_t z) {
  return x - z > y - z;
}
static const uint64_t relations_6052752_inputs[] = {
    0, 0, -1, 1, 9,
    1, 0, 6, 3, 0,
    0, 0, -2, -1, -3,
    0, 0, 0x8000000000000000, 0x7fffffffffffffff, 0x8000000000000000,
    1, 0, 0xfaef4b06416acfdf, 2, 2,
    1, 0, 1, 0xef0d872c71053baf, 2,
    1, 0, 3, 0x9a606ecc49245752, 0x9a606ecc49245751,
    0, 0, 1, 1, 0xffffffff80000004,
    0, 0, 1, 1, 0,
    0, 0, 4, 0, 1,
    0, 0, 2, 3, 2,
    1, 0, 3, 2, 0,
};
#endif

#if defined ALL
// From the sketch common_term.
NOINLINE int32_t relations_70437039(int32_t x, int32_t y, int32_t z) {
  return x - z > y - z;
}
static const uint64_t relations_70437039_inputs[] = {
    1, 0, 65536, 65535, 65536,
    0, 0, 0xffffffffea109606, -65537, 0x15f169f9,
    1, 0, 65535, 4, 0,
    1, 0, 2, 0xffffffff9f037374, 0xffffffffda0d58ea,
    0, 0, 65535, 65536, 65536,
    0, 0, 65536, 65536, 65535,
    1, 0, 65535, 65534, 0x71053baf,
    1, 0, -65535, 0xfffffffff66306b9, 0xffffffff80000000,
    0, 0, 65536, 65536, 0xffffffff80010001,
    1, 0, 0x7fffffff, 0x6af987b8, 65537,
    1, 0, 0x7fffffff, 65535, 0x7fffffff,
    0, 0, -1, 65535, 0xffffffffd3388dc4,
};
#endif

#if defined ALL
// From the sketch common_term.
NOINLINE int32_t relations_74781856(int32_t x, int32_t y, int32_t z) {
  return x + z >= y + z;
}
static const uint64_t relations_74781856_inputs[] = {
    1, 0, 4, 4, 4,
    0, 0, -1, 9, 0xfffffffff6410147,
    1, 0, 3, 0xffffffff80000000, 0,
    0, 0, 0xffffffff80000000, 8, 3,
    0, 0, -2, -1, -4,
    1, 0, 3, -2, 2,
    1, 0, 0x3fae29b6, 2, -1,
    1, 0, 0xffffffffd10b5f6a, 0xffffffffaef4a096, 0xffffffffd10b5f6a,
    1, 0, 4, 4, 8,
    1, 0, 4, 3, 4,
    1, 0, 0x7fffffff, 4, 0,
    1, 0, 0xffffffffcb9b3f21, 0xffffffff80000000, 4,
};
#endif

#if defined ALL
// From the sketch common_term.
NOINLINE int32_t relations_82136886(int64_t x, int64_t y, int64_t z) {
  return z - x < z - y;
}
static const uint64_t relations_82136886_inputs[] = {
    1, 0, -1, -2, -1,
    0, 0, 2, 0x7fffffffffffffff, 3,
    1, 0, 1, 0, 0,
    0, 0, 0, 1, 0xd3e9c505daa4672e,
    0, 0, 0xc973363d71f2240e, -1, 8,
    0, 0, 0x8000000000000000, 0x8000000000000000, -1,
    1, 0, 0x7fffffffffffffff, 0, 0x32249fd7f0250490,
    1, 0, 1, 0, 0x8000000000000001,
    0, 0, -1, -1, -2,
    1, 0, 6, -3, 0x3c6226caf6d7545,
    0, 0, -1, 0, 1,
    0, 0, 0x7ffffffffffffffe, 0x7fffffffffffffff, 0x7ffffffffffffffe,
};
#endif

#if defined ALL
// From the sketch complements_compared.
NOINLINE int32_t relations_18227266(uint8_t x, uint8_t y) {
  int32_t t = ~x;
  uint8_t a = t;
  uint8_t b = ~y;
  return a == b;
}
static const uint64_t relations_18227266_inputs[] = {
    1, 0, 16, 16,
    0, 0, 255, 7,
    0, 0, 0, 254,
    0, 0, 254, 0,
    0, 0, 127, 128,
    1, 0, 253, 253,
    0, 0, 15, 127,
    0, 0, 253, 252,
    0, 0, 1, 14,
    1, 0, 254, 254,
    0, 0, 16, 127,
    0, 0, 15, 14,
};
#endif

#if defined ALL
// From the sketch complements_compared.
NOINLINE int32_t relations_32705144(uint64_t x, uint64_t y) {
  uint64_t a = ~x;
  uint64_t b = 5;
  return a != b;
}
static const uint64_t relations_32705144_inputs[] = {
    1, 0, 0x7fffffffffffffff, 8,
    0, 0, -6, -1,
    1, 0, -1, 6,
    1, 0, -7, 0x8000000000000000,
    1, 0, 1, 32,
    1, 0, 6, 9,
    1, 0, 0, 1,
    1, 0, -2, 8,
    1, 0, 0x577a3919288dbaa1, -8,
    1, 0, -5, 0x8000000000000000,
    1, 0, 1, 7,
    1, 0, 0x86c87c730a139205, 160,
};
#endif

#if defined ALL
// From the sketch conversion_against_constant.
NOINLINE int32_t relations_13446208(int32_t x) {
  int64_t a = x;
  return a != 5ll;
}
static const uint64_t relations_13446208_inputs[] = {
    1, 0, 4,
    0, 0, 5,
    1, 0, 0xffffffff80000000,
    1, 0, 1,
    1, 0, 0x7fffffff,
    1, 0, 0xffffffff80000001,
    1, 0, -1,
    1, 0, 0,
    1, 0, 3,
    1, 0, -2,
    1, 0, 6,
    1, 0, 0x78df9029,
};
#endif

#if defined ALL
// From the sketch conversion_against_constant.
NOINLINE int32_t relations_31647833(int32_t x) {
  uint32_t a = x;
  return a == 5u;
}
static const uint64_t relations_31647833_inputs[] = {
    0, 0, 0xffffffff9dc8ab16,
    1, 0, 5,
    0, 0, 4,
    0, 0, 1,
    0, 0, 0,
    0, 0, 0xffffffff80000001,
    0, 0, 0x7fffffff,
    0, 0, 0xffffffff80000000,
    0, 0, -1,
    0, 0, 6,
    0, 0, 31,
    0, 0, -3,
};
#endif

#if defined ALL
// From the sketch conversion_against_constant.
NOINLINE int32_t relations_47635829(uint16_t x) {
  int64_t a = x;
  return a <= -5ll;
}
static const uint64_t relations_47635829_inputs[] = {
    0, 0, 65535,
    0, 0, 0,
    0, 0, 16384,
    0, 0, 1,
    0, 0, 65533,
    0, 0, 32767,
    0, 0, 65534,
    0, 0, 5,
    0, 0, 32768,
    0, 0, 65531,
    0, 0, 4,
    0, 0, 2,
};
#endif

#if defined ALL
// From the sketch conversion_against_constant.
NOINLINE int32_t relations_52964986(int32_t x) {
  uint64_t a = x;
  return a == 5ull;
}
static const uint64_t relations_52964986_inputs[] = {
    0, 0, 0x7fffffff,
    0, 0, 4,
    1, 0, 5,
    0, 0, 0,
    0, 0, 1,
    0, 0, 0xffffffff80000000,
    0, 0, 0xffffffffccc475d5,
    0, 0, -1,
    0, 0, 6,
    0, 0, -6,
    0, 0, 29,
    0, 0, -5,
};
#endif

#if defined ALL
// From the sketch conversions_compared.
NOINLINE int32_t relations_20378779(uint32_t x, uint32_t y) {
  int64_t a = x;
  int64_t b = y;
  return (uint8_t)a == b;
}
static const uint64_t relations_20378779_inputs[] = {
    0, 0, 0x80000000, 0x80000000,
    1, 0, 0x1fffff, 255,
    0, 0, 6, 0,
    0, 0, 1, 0x200000,
    0, 0, 0x200000, 1,
    0, 0, 0xfffffffe, 0xffffffff,
    0, 0, 0xfffffffd, 0x7fffffff,
    0, 0, 0, 0x80000000,
    0, 0, 0x80000007, 0xffdfffff,
    0, 0, 0xffffffff, 0x200000,
    0, 0, 0xfffffffe, 0xfffffffe,
    1, 0, 0x200000, 0,
};
#endif

#if defined ALL
// From the sketch conversions_compared.
NOINLINE int32_t relations_32537346(uint32_t x, uint32_t y) {
  uint32_t a = x;
  uint32_t b = y;
  return (uint8_t)a == b;
}
static const uint64_t relations_32537346_inputs[] = {
    0, 0, 0x80000000, 0x80000000,
    1, 0, 0x1fffff, 255,
    0, 0, 6, 0,
    0, 0, 0xfffffffe, 0xffffffff,
    0, 0, 0xfffffffd, 0x7fffffff,
    0, 0, 1, 0x200000,
    0, 0, 0x200000, 1,
    0, 0, 0x80000007, 0xffdfffff,
    0, 0, 0xffffffff, 0x200000,
    0, 0, 0xfffffffe, 0xfffffffe,
    0, 0, 0, 0x80000000,
    0, 0, 0x7fffffff, 0x200000,
};
#endif

#if defined ALL
// From the sketch conversions_compared.
NOINLINE int32_t relations_33783188(uint32_t x, uint32_t y) {
  int32_t a = x;
  int32_t b = y;
  return (uint8_t)a == b;
}
static const uint64_t relations_33783188_inputs[] = {
    0, 0, 0x80000000, 0x80000000,
    1, 0, 0x1fffff, 255,
    0, 0, 6, 0,
    0, 0, 0xfffffffe, 0xffffffff,
    0, 0, 0xfffffffd, 0x7fffffff,
    0, 0, 1, 0x200000,
    0, 0, 0x200000, 1,
    0, 0, 0, 6,
    0, 0, 0x80000007, 0xffdfffff,
    0, 0, 0xffffffff, 0x200000,
    0, 0, 0xfffffffe, 0xfffffffe,
    0, 0, 0x7fffffff, 0x200000,
};
#endif

#if defined ALL
// From the sketch conversions_compared.
NOINLINE int32_t relations_34507789(int8_t x, int8_t y) {
  int64_t a = x;
  int64_t b = y;
  return a != b;
}
static const uint64_t relations_34507789_inputs[] = {
    1, 0, 1, -8,
    0, 0, 7, 7,
    1, 0, 8, -127,
    1, 0, -21, 10,
    1, 0, 0, 127,
    1, 0, -6, -128,
    1, 0, 127, 2,
    1, 0, 5, 7,
    1, 0, 8, 7,
    1, 0, 6, 7,
    0, 0, -8, -8,
    1, 0, 7, -8,
};
#endif

#if defined ALL
// From the sketch conversions_compared.
NOINLINE int32_t relations_46375864(uint32_t x, int8_t y) {
  int64_t a = x;
  int64_t b = y;
  return (uint8_t)a == b;
}
static const uint64_t relations_46375864_inputs[] = {
    0, 0, 0x80000000, -128,
    1, 0, 33, 33,
    0, 0, 1, 32,
    0, 0, 32, 1,
    0, 0, 0xfffffffe, -1,
    0, 0, 0xfffffffd, 127,
    0, 0, 0, 6,
    0, 0, 8, -33,
    0, 0, 0xffffffff, 32,
    0, 0, 32, -24,
    0, 0, 31, 32,
    0, 0, 32, 31,
};
#endif

#if defined ALL
// From the sketch conversions_compared.
NOINLINE int32_t relations_50166953(uint32_t x, uint8_t y) {
  int64_t a = x;
  int64_t b = y;
  return (uint8_t)a == b;
}
static const uint64_t relations_50166953_inputs[] = {
    0, 0, 0x80000000, 128,
    1, 0, 33, 33,
    0, 0, 32, 1,
    0, 0, 1, 32,
    0, 0, 0xfffffffe, 255,
    0, 0, 0xfffffffd, 127,
    0, 0, 6, 0,
    0, 0, 0xffffffff, 32,
    0, 0, 0, 128,
    0, 0, 32, 232,
    0, 0, 8, 223,
    0, 0, 32, 31,
};
#endif

#if defined ALL
// From the sketch conversions_compared.
NOINLINE int32_t relations_84428334(uint32_t x, int32_t y) {
  int64_t a = x;
  int64_t b = y;
  return (uint8_t)a == b;
}
static const uint64_t relations_84428334_inputs[] = {
    0, 0, 0x80000000, 0xffffffff80000000,
    1, 0, 0x1fffff, 255,
    0, 0, 1, 0x200000,
    0, 0, 8, 0xffffffffffdfffff,
    0, 0, 0x801fffff, 1,
    0, 0, 0xfffffffe, 0x7fffffff,
    0, 0, 0, 6,
    1, 0, 0x200000, 0,
    0, 0, 0xfffffffd, -254,
    0, 0, 0x200000, 1,
    0, 0, 0xffffffff, 0x200000,
    0, 0, 8, 7,
};
#endif

#if defined ALL
// From the sketch conversions_compared.
NOINLINE int32_t relations_9050156(uint32_t x, uint32_t y) {
  uint64_t a = x;
  uint64_t b = y;
  return (uint8_t)a == b;
}
static const uint64_t relations_9050156_inputs[] = {
    0, 0, 0x80000000, 0x80000000,
    1, 0, 0x1fffff, 255,
    0, 0, 6, 0,
    0, 0, 1, 0x200000,
    0, 0, 0x200000, 1,
    0, 0, 0xfffffffe, 0xffffffff,
    0, 0, 0xfffffffd, 0x7fffffff,
    0, 0, 0, 0x80000000,
    0, 0, 0x80000007, 0xffdfffff,
    0, 0, 0xffffffff, 0x200000,
    0, 0, 0xfffffffe, 0xfffffffe,
    1, 0, 0x200000, 0,
};
#endif

#if defined ALL
// From the sketch converted_sum_equals_term.
NOINLINE int32_t relations_60522113(int64_t x, int64_t y) {
  int64_t s = x + (int64_t)y;
  uint64_t t = (uint64_t)y;
  return (uint64_t)s == t;
}
static const uint64_t relations_60522113_inputs[] = {
    0, 0, 1, 1,
    1, 0, 0, 0x7fffffffef,
    0, 0, 0x20000, 0x8000000000000000,
    1, 0, 0, 0,
    0, 0, 0x7fffffff, 0x8000000080000000,
    1, 0, 0, -1,
    1, 0, 0, 0x7fffffffffffffff,
    0, 0, 0x7fffffff, 0x80000000,
    0, 0, 65536, -65527,
    1, 0, 0, 0x8000000000000000,
    0, 0, 65536, 4,
    0, 0, 256, 255,
};
#endif

#if defined ALL
// From the sketch converted_sum_equals_term.
NOINLINE int32_t relations_72258100(int64_t x, int64_t y) {
  int64_t s = x + (int64_t)y;
  return s != y;
}
static const uint64_t relations_72258100_inputs[] = {
    0, 0, 0, 7,
    1, 0, 256, 0,
    1, 0, 1, 0x8000000000000000,
    0, 0, 0, -1,
    1, 0, 0x7fffffff, 0xffffffff7ffffffd,
    1, 0, 1, 2,
    0, 0, 0, 0x7fffffffffffffff,
    1, 0, 0x20000, -2,
    1, 0, 0x20000, 1,
    1, 0, 65536, 65535,
    1, 0, 0x7fffffff, 0x7fffffff,
    1, 0, 65536, 65537,
};
#endif

#if defined ALL
// From the sketch converted_sum_equals_term.
NOINLINE int32_t relations_76539451(uint64_t x, uint64_t y) {
  uint64_t s = x | (uint64_t)y;
  return (uint8_t)s == (uint8_t)y;
}
static const uint64_t relations_76539451_inputs[] = {
    1, 0, 256, 2,
    0, 0, 1, 0,
    0, 0, 0x7fffffff, 191,
    1, 0, 0, 0xffffffff80000001,
    1, 0, 256, 0xffffffff800000c2,
    1, 0, 0, -1,
    1, 0, 65536, 0x7fffffffffffffff,
    1, 0, 0, 0,
    1, 0, 1, 1,
    1, 0, 65536, 0x8000000000000000,
    1, 0, 256, 7,
    1, 0, 65536, 193,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch converted_to_real_and_compared.
NOINLINE int32_t relations_37266733(uint16_t x, int32_t y) {
  return (double)x != (double)y;
}
static const uint64_t relations_37266733_inputs[] = {
    0, 0, 210, 210,
    1, 0, 0, -1,
    1, 0, 1, 0,
    1, 0, 32768, 0x7a5cadbd,
    1, 0, 209, 0x7fffffff,
    1, 0, 65534, 1,
    1, 0, 65327, 210,
    1, 0, 210, 0xffffffff80000000,
    1, 0, 21580, 0xffffffff80000001,
    1, 0, 65535, -1,
    1, 0, 14497, -210,
    1, 0, 210, 0x64d219fa,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch converted_to_real_and_compared.
NOINLINE int32_t relations_5248233(uint16_t x, int16_t y) {
  return (double)x != (double)y;
}
static const uint64_t relations_5248233_inputs[] = {
    1, 0, 65327, 210,
    1, 0, 0, -1,
    1, 0, 1, 0,
    1, 0, 210, -32768,
    1, 0, 30033, 209,
    1, 0, 65534, 1,
    1, 0, 32768, 31324,
    1, 0, 21580, -32767,
    1, 0, 65535, -1,
    1, 0, 209, 32767,
    0, 0, 210, 210,
    1, 0, 65533, -4,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch converted_to_real_and_compared.
NOINLINE int32_t relations_53393560(int16_t x, int16_t y) {
  return (double)x == (double)y;
}
static const uint64_t relations_53393560_inputs[] = {
    1, 0, 83, 83,
    1, 0, -32768, -32768,
    0, 0, 84, -15545,
    0, 0, -84, 32767,
    0, 0, -85, 32766,
    0, 0, 83, -1720,
    0, 0, 84, 9,
    1, 0, 85, 85,
    0, 0, 84, 85,
    0, 0, 85, 83,
    0, 0, 5, 84,
    0, 0, -84, 85,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch converted_to_real_and_compared.
NOINLINE int32_t relations_54342926(uint16_t x, uint16_t y) {
  return (double)x != (double)y;
}
static const uint64_t relations_54342926_inputs[] = {
    0, 0, 256, 256,
    1, 0, 0, 1,
    1, 0, 65280, 0,
    1, 0, 32767, 16315,
    1, 0, 7, 65280,
    1, 0, 42841, 45391,
    1, 0, 256, 65535,
    1, 0, 256, 32768,
    1, 0, 1, 2,
    1, 0, 257, 4,
    1, 0, 8, 255,
    1, 0, 256, 8,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch converted_to_real_and_compared.
NOINLINE int32_t relations_60770049(uint16_t x, int8_t y) {
  return (double)x != (double)y;
}
static const uint64_t relations_60770049_inputs[] = {
    1, 0, 65327, -46,
    1, 0, 32768, 122,
    1, 0, 0, -1,
    1, 0, 1, 0,
    1, 0, 210, -128,
    1, 0, 30033, -47,
    1, 0, 65534, 1,
    1, 0, 211, 5,
    1, 0, 65535, -1,
    1, 0, 209, 127,
    1, 0, 210, 100,
    1, 0, 210, 126,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch converted_to_real_and_compared.
NOINLINE int32_t relations_6707392(int16_t x, uint16_t y) {
  return (double)x == (double)y;
}
static const uint64_t relations_6707392_inputs[] = {
    0, 0, 84, 9,
    0, 0, -32768, 32768,
    1, 0, 83, 83,
    0, 0, -84, 65535,
    0, 0, -85, 65534,
    0, 0, 84, 49991,
    0, 0, 5, 84,
    0, 0, -32768, 32767,
    1, 0, 85, 85,
    0, 0, 84, 85,
    0, 0, 85, 83,
    0, 0, -84, 85,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch converted_to_real_and_compared.
NOINLINE int32_t relations_99360810(uint16_t x, uint16_t y) {
  return (float)x != (float)y;
}
static const uint64_t relations_99360810_inputs[] = {
    0, 0, 65535, 65535,
    1, 0, 210, 0,
    1, 0, 65327, 210,
    1, 0, 30033, 209,
    1, 0, 0, 65535,
    1, 0, 65534, 1,
    1, 0, 32768, 31324,
    1, 0, 210, 65534,
    1, 0, 1, 210,
    1, 0, 209, 32767,
    1, 0, 210, 25810,
    1, 0, 211, 5,
};
#endif

#if defined ALL
// From the sketch difference_is_zero.
NOINLINE int32_t relations_21401977(int64_t x, int64_t y) {
  return (int64_t)(x ^ y) < 0;
}
static const uint64_t relations_21401977_inputs[] = {
    0, 0, 227, 0,
    1, 0, 0x8000000000000001, 225,
    0, 0, 0x7fffffffffffffff, 0x7fffffffffffffff,
    1, 0, 0, -1,
    1, 0, 1, 0x8000000000000000,
    0, 0, -225, -226,
    0, 0, 0x80000004, 226,
    0, 0, 0, 0x7fffffffffffffff,
    1, 0, -226, 0x5d7386ae1f94dfb5,
    1, 0, 0, -225,
    1, 0, 0x8000000000000000, 225,
    1, 0, -1, 0x7ffffffffffffffe,
};
#endif

#if defined ALL
// From the sketch difference_is_zero.
NOINLINE int32_t relations_37968502(uint32_t x, uint32_t y) {
  uint32_t t = x ^ y;
  uint32_t t2 = (uint32_t)t;
  int32_t t3 = t2 == 0;
  return t3;
}
static const uint64_t relations_37968502_inputs[] = {
    0, 0, 214, 0x80000000,
    1, 0, 215, 215,
    0, 0, 0, 0xe90b0c4,
    0, 0, 0xfffffffd, 0xffffff2a,
    0, 0, 0x7fffffff, 0,
    0, 0, 0xffffff2a, 0x7fffffff,
    0, 0, 213, 212,
    0, 0, 0x80000000, 0x7fffffff,
    0, 0, 213, 0x800000d5,
    0, 0, 1, 9,
    0, 0, 213, 1,
    0, 0, 0xffffffff, 0x7cf5357e,
};
#endif

#if defined ALL
// From the sketch difference_is_zero.
NOINLINE int32_t relations_86885452(int32_t x, int32_t y) {
  uint8_t t = (uint8_t)(x - y);
  return t != 0;
}
static const uint64_t relations_86885452_inputs[] = {
    1, 0, 0, 1,
    0, 0, 0x10f900f4, 0x10f900f4,
    1, 0, -1, -2,
    1, 0, 0x10f900f3, 0x3be11ca9,
    1, 0, 0x7ffffffe, 0,
    1, 0, 0x10f900f4, -1,
    1, 0, 0xffffffff80000005, 2,
    1, 0, 1, 0xffffffffa07bfad7,
    1, 0, 0xffffffff80000002, -2,
    0, 0, -1, 0x7fffffff,
    1, 0, 0x7fffffff, 0,
    1, 0, 3, 2,
};
#endif

#if defined ALL
// From the sketch distance_against_constant.
NOINLINE int32_t relations_2358525(uint16_t *p, uint16_t *q) {
  return (int64_t)(int64_t)((p) - (q)) > 0x4000000000000002ll;
}
static const uint64_t relations_2358525_inputs[] = {
    0x1f7bc8e4d1b2231b, 144, 4, 1,
    0x578cc54f007e6578, 119, 6, 7,
    0xfc6ab8cba40c81ce, 110, 0, 0,
    0x9a339e88b028ad1b, 123, 7, 5,
    0x2ef32ebe4b529c0a, 62, 3, 2,
    0xcab57b457f5ca343, 189, 2, 5,
    0x4901051b733b04c, 82, 0, 6,
    0xfeaa4dbf54b39b4b, 225, 4, 1,
    0x8a1b77bde27f962b, 121, 1, 2,
    0x8f89bfe557be7c4c, 78, 7, 2,
    0xac45f9b720d738e7, 66, 0, 1,
    0xf60a0a009ca2f7fc, 41, 3, 4,
};
static const uint64_t relations_2358525_palette[] = {2, 5, 0x4000000000000006, 2, 5, -4, 53069, 0x4000000000000004};
static const struct Array relations_2358525_arrays[] = {{a8_u16, 8, U16, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch distance_against_constant.
NOINLINE int32_t relations_29209541(uint16_t *p, uint16_t *q) {
  return (int32_t)(int64_t)((p) - (q)) > 2;
}
static const uint64_t relations_29209541_inputs[] = {
    0x1f7bc8e4d1b2233a, 144, 4, 1,
    0x578cc54f007e6578, 119, 6, 7,
    0x9a339e88b028ad1b, 123, 7, 5,
    0x5a38a0df4fcfe9ae, 62, 3, 2,
    0xd915942d5fb14068, 110, 0, 0,
    0xcab57b457f5ca343, 189, 2, 5,
    0x4901051b733b04c, 82, 0, 6,
    0x8f89bfe557be7c6b, 78, 7, 2,
    0xfeaa4dbf54b39b6a, 225, 4, 1,
    0xf37f675f9299b85c, 121, 1, 2,
    0xac45f9b720d738e7, 66, 0, 1,
    0xf60a0a009ca2f7fc, 41, 3, 4,
};
static const uint64_t relations_29209541_palette[] = {9, 2, 5, 2, 2, -1, 53069, 3};
static const struct Array relations_29209541_arrays[] = {{a8_u16, 8, U16, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch distance_against_constant.
NOINLINE int32_t relations_38683594(uint16_t *p, uint16_t *q) {
  return (int64_t)(int64_t)((p) - (q)) >= 2ll;
}
static const uint64_t relations_38683594_inputs[] = {
    0xa41b19ae4886e583, 40, 4, 2,
    0x908b078c19a8be68, 98, 4, 6,
    0x36fb8f76b911e49b, 42, 7, 0,
    0x56a389f20048d167, 36, 7, 7,
    0x7a42b556d7e651e7, 216, 1, 0,
    0x20edf9fd22e8102e, 201, 3, 4,
    0x351e75c1f3428fd9, 174, 6, 3,
    0x177d923ad3b17ba8, 15, 4, 2,
    0x81b4435af68c697, 6, 7, 1,
    0x543a6406aada0e6e, 23, 6, 0,
    0x59f9156e86372283, 120, 6, 4,
    0x7c1401bef6ba934f, 136, 2, 2,
};
static const uint64_t relations_38683594_palette[] = {3, 65534, 1, 113, 32768, 32768, -1, -112};
static const struct Array relations_38683594_arrays[] = {{a8_u16, 8, U16, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch distance_against_constant.
NOINLINE int32_t relations_492376(uint16_t *p, uint16_t *q) {
  return (uint64_t)(int64_t)((p) - (q)) == 2ull;
}
static const uint64_t relations_492376_inputs[] = {
    0x8b9cc8cb994b59fd, 87, 3, 7,
    0xc5f6dba7abf30c48, 181, 2, 0,
    0x9512b0562b163b59, 233, 2, 1,
    0x8f963bc6cce83ced, 180, 0, 0,
    0x291206869f05bc15, 94, 6, 3,
    0x3f50b0b795afdc35, 101, 3, 4,
    0x4b302f48b03872b4, 11, 0, 3,
    0xfeaa4dbf54b39b4b, 225, 1, 3,
    0x9f288a5977bc447e, 165, 1, 4,
    0xb2ad62a56e188000, 62, 1, 7,
    0xb075a5d66707ef0, 20, 5, 6,
    0, 2, 4, 6,
};
static const uint64_t relations_492376_palette[] = {0, 5, 32768, 2, 8, 0, 32767, 2};
static const struct Array relations_492376_arrays[] = {{a8_u16, 8, U16, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch distance_against_constant.
NOINLINE int32_t relations_53131494(uint16_t *p, uint16_t *q) {
  return (uint64_t)(int64_t)((p) - (q)) > 2ull;
}
static const uint64_t relations_53131494_inputs[] = {
    0x1f7bc8e4d1b2233a, 144, 4, 1,
    0x9a339e88b028ad1b, 123, 7, 5,
    0x578cc54f007e6597, 119, 6, 7,
    0x5a38a0df4fcfe9ae, 62, 3, 2,
    0xd915942d5fb14068, 110, 0, 0,
    0xcab57b457f5ca362, 189, 2, 5,
    0x4901051b733b06b, 82, 0, 6,
    0xfeaa4dbf54b39b6a, 225, 4, 1,
    0xf37f675f9299b87b, 121, 1, 2,
    0x8f89bfe557be7c6b, 78, 7, 2,
    0xac45f9b720d73906, 66, 0, 1,
    0xf60a0a009ca2f81b, 41, 3, 4,
};
static const uint64_t relations_53131494_palette[] = {9, 2, 5, 2, 2, -1, 53069, 3};
static const struct Array relations_53131494_arrays[] = {{a8_u16, 8, U16, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch distance_against_constant.
NOINLINE int32_t relations_63726313(uint16_t *p, uint16_t *q) {
  return (int64_t)(int64_t)((p) - (q)) == -2ll;
}
static const uint64_t relations_63726313_inputs[] = {
    0xee4eb3efdd49e659, 26, 6, 4,
    0x5479c1a17bb88ed4, 99, 2, 7,
    0xf5f37539512422d, 88, 3, 3,
    0x7aedfc15e0b97e80, 173, 6, 7,
    0x27ab06098c3fc088, 32, 3, 0,
    0x8dd2190e0801e1d7, 71, 2, 6,
    0x1ca3abac25cf4198, 122, 4, 3,
    0x9512b0562b163b59, 233, 4, 7,
    0x6261fe944dc5724b, 209, 6, 2,
    0x36fb8f76b911e47c, 42, 6, 2,
    0x52cae8ba8f2daf07, 1, 4, 2,
    0xa22758dad9078110, 152, 3, 1,
};
static const uint64_t relations_63726313_palette[] = {-1, 65534, 32768, 65535, -3, -1, 32768, 32767};
static const struct Array relations_63726313_arrays[] = {{a8_u16, 8, U16, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch distance_against_constant.
NOINLINE int32_t relations_66929244(uint16_t *p, uint16_t *q) {
  return (int64_t)(int64_t)((p) - (q)) == 2ll;
}
static const uint64_t relations_66929244_inputs[] = {
    0x8b9cc8cb994b59fd, 87, 3, 7,
    0xc5f6dba7abf30c48, 181, 2, 0,
    0x9512b0562b163b59, 233, 2, 1,
    0x8f963bc6cce83ced, 180, 0, 0,
    0x291206869f05bc15, 94, 6, 3,
    0x3f50b0b795afdc35, 101, 3, 4,
    0x4b302f48b03872b4, 11, 0, 3,
    0x5111988a6a5ed431, 51, 5, 1,
    0xfeaa4dbf54b39b4b, 225, 1, 3,
    0x9f288a5977bc447e, 165, 1, 4,
    0xb2ad62a56e188000, 62, 1, 7,
    0xb075a5d66707ef0, 20, 5, 6,
};
static const uint64_t relations_66929244_palette[] = {0, 5, 32768, 2, 8, 0, 32767, 2};
static const struct Array relations_66929244_arrays[] = {{a8_u16, 8, U16, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch distance_against_constant.
NOINLINE int32_t relations_72742143(uint16_t *p, uint16_t *q) {
  return (int64_t)(int64_t)((p) - (q)) > 0x7fffffffffffffffll;
}
static const uint64_t relations_72742143_inputs[] = {
    0x1f7bc8e4d1b2231b, 144, 4, 1,
    0x578cc54f007e6578, 119, 6, 7,
    0x286bdd1609e8f96a, 110, 0, 0,
    0x9a339e88b028ad1b, 123, 7, 5,
    0xdba1a61975599cb9, 62, 3, 2,
    0xcab57b457f5ca343, 189, 2, 5,
    0x4901051b733b04c, 82, 0, 6,
    0xfeaa4dbf54b39b4b, 225, 4, 1,
    0xa2e4bd1516705f03, 121, 1, 2,
    0x8f89bfe557be7c4c, 78, 7, 2,
    0xac45f9b720d738e7, 66, 0, 1,
    0xf60a0a009ca2f7fc, 41, 3, 4,
};
static const uint64_t relations_72742143_palette[] = {2, 2, 0x8000000000000000, 2, 2, -1, 53069, 0x7ffffffffffffffe};
static const struct Array relations_72742143_arrays[] = {{a8_u16, 8, U16, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch distance_against_constant.
NOINLINE int32_t relations_79645267(uint16_t *p, uint16_t *q) {
  return (int64_t)(int64_t)((p) - (q)) == 0ll;
}
static const uint64_t relations_79645267_inputs[] = {
    0x1bb22321e1c4f773, 26, 6, 4,
    0xf5f37539512424c, 88, 3, 3,
    0x5479c1a17bb88ed4, 99, 2, 7,
    0x7aedfc15e0b97e80, 173, 6, 7,
    0x27ab06098c3fc088, 122, 4, 3,
    0x8583ad2eb3383f78, 32, 3, 0,
    0x8dd2190e0801e1d7, 71, 2, 6,
    0x6261fe944dc5724b, 209, 6, 2,
    0x36fb8f76b911e47c, 42, 6, 2,
    0x7fa48ea724dad839, 1, 4, 2,
    0xa22758dad9078110, 152, 3, 1,
    0x9512b0562b163b59, 233, 4, 7,
};
static const uint64_t relations_79645267_palette[] = {1, 65534, 32768, 65535, -1, 1, 32768, 32767};
static const struct Array relations_79645267_arrays[] = {{a8_u16, 8, U16, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch distances_compared.
NOINLINE int32_t relations_1773366(uint64_t *p, uint64_t *q, uint64_t *r) {
  return (int8_t)(int64_t)((p) - (q)) >= (int8_t)(int64_t)((r) - (a150_u64));
}
static const uint64_t relations_1773366_inputs[] = {
    0x970e8fc677533e26, 51, 135, 5, 40,
    0x678fb6b36e174128, 80, 40, 1, 135,
    0xf2aa957476840adc, 99, 1, 149, 0,
    0xcdcee95bb9f51a20, 114, 1, 1, 1,
    0x7de18d67a7528ec, 21, 40, 149, 149,
    0xa6a07caadb76f315, 122, 0, 1, 0,
    0xe6ac5b2e83fe0707, 153, 5, 5, 5,
    0x9d25a5c5140c6714, 38, 0, 2, 135,
    0xf03247401dc6b25f, 90, 5, 2, 2,
    0xe3ebd75b33c762d9, 46, 5, 5, 135,
    0x15737ae06b46c9ca, 91, 5, 5, 0,
    0xcf16a2113b0ac90c, 98, 2, 149, 40,
};
static const uint64_t relations_1773366_palette[] = {-2, 0, 1, 3, 3, 6, 2, 0x7fffffffffffffff};
static const struct Array relations_1773366_arrays[] = {{a150_u64, 150, U64, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch distances_compared.
NOINLINE int32_t relations_36821308(uint64_t *p, uint64_t *q, uint64_t *r) {
  return (uint8_t)(int64_t)((p) - (q)) >= (uint8_t)(int64_t)((r) - (a150_u64));
}
static const uint64_t relations_36821308_inputs[] = {
    0x970e8fc677533e45, 51, 135, 5, 40,
    0x678fb6b36e174109, 80, 40, 1, 135,
    0xcdcee95bb9f51a20, 114, 1, 1, 1,
    0xf2aa957476840adc, 99, 1, 149, 0,
    0xc27069e4b5f1c46a, 135, 1, 40, 5,
    0xa6a07caadb76f334, 122, 0, 1, 0,
    0xe6ac5b2e83fe0707, 153, 5, 5, 5,
    0xf03247401dc6b25f, 90, 5, 2, 2,
    0x15737ae06b46c9ca, 91, 5, 5, 0,
    0xcf16a2113b0ac90c, 98, 2, 149, 40,
    0x9d25a5c5140c6714, 38, 0, 2, 135,
    0xc2d079afef2f7c5b, 215, 149, 0, 1,
};
static const uint64_t relations_36821308_palette[] = {-2, 0, 1, 3, 3, 6, 2, 0x7fffffffffffffff};
static const struct Array relations_36821308_arrays[] = {{a150_u64, 150, U64, 'a'}, {0}};
#endif

// From the sketch distances_compared.
NOINLINE int32_t relations_48442419(uint64_t *p, uint64_t *q, uint64_t *r) {
  return (int64_t)(int64_t)((p) - (q)) >= (int64_t)(int64_t)((r) - (a150_u64));
}
static const uint64_t relations_48442419_inputs[] = {
    0x970e8fc677533e45, 51, 135, 5, 40,
    0x9d25a5c5140c66f5, 38, 0, 2, 135,
    0xcdcee95bb9f51a20, 114, 1, 1, 1,
    0xa6a07caadb76f315, 122, 0, 1, 0,
    0x678fb6b36e174109, 80, 40, 1, 135,
    0xcf16a2113b0ac8ed, 98, 2, 149, 40,
    0xe6ac5b2e83fe0707, 153, 5, 5, 5,
    0xf03247401dc6b25f, 90, 5, 2, 2,
    0x15737ae06b46c9ca, 91, 5, 5, 0,
    0xc2d079afef2f7c5b, 215, 149, 0, 1,
    0x7de18d67a7528ec, 21, 40, 149, 149,
    0x3aa939e88d52c73, 207, 135, 2, 1,
};
static const uint64_t relations_48442419_palette[] = {-2, 0, 1, 3, 3, 6, 2, 0x7fffffffffffffff};
static const struct Array relations_48442419_arrays[] = {{a150_u64, 150, U64, 'a'}, {0}};

#if defined ALL
// From the sketch distances_compared.
NOINLINE int32_t relations_94280997(uint32_t *p, uint32_t *q, uint32_t *r) {
  return (int64_t)(int64_t)((p) - (q)) >= (int64_t)(int64_t)((q) - (r));
}
static const uint64_t relations_94280997_inputs[] = {
    0x71ac7f342e714661, 120, 1, 2, 149,
    0x5590163b6d08ee45, 41, 40, 135, 2,
    0xc5e231a29b3188a8, 40, 40, 2, 40,
    0x87c488ab933d2b6b, 58, 2, 1, 1,
    0x32205ade73e62eba, 103, 149, 149, 135,
    0x9226e15326fb97dc, 179, 0, 1, 2,
    0x975deb9be840a77a, 16, 135, 40, 40,
    0xc817d597a43a1bf, 173, 5, 135, 0,
    0xe085d12079f19d9d, 104, 2, 2, 5,
    0xc2bc527c8f9940c8, 208, 0, 0, 0,
    0x755b130fa95d3f5, 226, 1, 2, 0,
    0xe30fd30faa9d8029, 129, 0, 2, 149,
};
static const uint64_t relations_94280997_palette[] = {0x5e473b06, 0x80000000, 0x7fffffff, 0x80000000, 0x12debef2, 0x5e473b06, -1, 0x5e473b05};
static const struct Array relations_94280997_arrays[] = {{a150_u32, 150, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch distances_compared.
NOINLINE int32_t relations_94877321(uint64_t *p, uint64_t *q, uint64_t *r) {
  return (uint64_t)(int64_t)((p) - (q)) >= (uint64_t)(int64_t)((r) - (a150_u64));
}
static const uint64_t relations_94877321_inputs[] = {
    0x970e8fc677533e45, 51, 135, 5, 40,
    0x678fb6b36e174109, 80, 40, 1, 135,
    0xcdcee95bb9f51a20, 114, 1, 1, 1,
    0xf2aa957476840adc, 99, 1, 149, 0,
    0xcf16a2113b0ac90c, 98, 2, 149, 40,
    0xa6a07caadb76f334, 122, 0, 1, 0,
    0xe6ac5b2e83fe0707, 153, 5, 5, 5,
    0xf03247401dc6b25f, 90, 5, 2, 2,
    0x15737ae06b46c9ca, 91, 5, 5, 0,
    0x9d25a5c5140c6714, 38, 0, 2, 135,
    0xc2d079afef2f7c5b, 215, 149, 0, 1,
    0x7de18d67a75290b, 21, 40, 149, 149,
};
static const uint64_t relations_94877321_palette[] = {-2, 0, 1, 3, 3, 6, 2, 0x7fffffffffffffff};
static const struct Array relations_94877321_arrays[] = {{a150_u64, 150, U64, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch equal_to_own_negation.
NOINLINE int32_t relations_17252937(int32_t x) {
  return x != (int32_t)-(uint32_t)x;
}
static const uint64_t relations_17252937_inputs[] = {
    1, 0, -2,
    0, 0, 0xffffffff80000000,
    1, 0, 0x7fffffff,
    1, 0, 1,
    0, 0, 0,
    1, 0, 4,
    1, 0, 0xffffffff80000001,
    1, 0, -1,
    1, 0, 0x5ecbeb7f,
    1, 0, -3,
    1, 0, 0x7ffffffe,
    1, 0, 0x3226e328,
};
#endif

#if defined ALL
// From the sketch equal_to_own_negation.
NOINLINE int32_t relations_45765116(uint32_t x) {
  uint32_t t = -x;
  int32_t t2 = x == t;
  return t2;
}
static const uint64_t relations_45765116_inputs[] = {
    0, 0, 8,
    1, 0, 0,
    0, 0, 0xffffffff,
    0, 0, 1,
    0, 0, 9,
    0, 0, 0xfffffff8,
    0, 0, 0xfffffffd,
    0, 0, 0x80000001,
    0, 0, 0x7fffffff,
    0, 0, 2,
    0, 0, 0xfffffffe,
    0, 0, 0x2664c98d,
};
#endif

#if defined ALL
// From the sketch equal_to_own_negation.
NOINLINE int32_t relations_93132127(int32_t x) {
  uint64_t t = (uint64_t)x;
  return x != ~t;
}
static const uint64_t relations_93132127_inputs[] = {
    1, 0, -65536,
    1, 0, 0x7fffffff,
    1, 0, 0,
    1, 0, -1,
    1, 0, -65535,
    1, 0, 65536,
    1, 0, 1,
    1, 0, 0x1a29dd85,
    1, 0, 0xffffffff80000000,
    1, 0, -2,
    1, 0, -65537,
    1, 0, 0xffffffffdcb4c85b,
};
#endif

#if defined ALL
// From the sketch equal_to_own_negation.
NOINLINE int32_t relations_97983430(int64_t x) {
  return x == -x;
}
static const uint64_t relations_97983430_inputs[] = {
    0, 0, 0x8000000000000001,
    1, 0, 0,
    0, 0, 0x70443b34bd2bd4c7,
    0, 0, 0xf9d04b3ede77715e,
    0, 0, 0x106bb0df69fb9978,
    0, 0, 0xf9676815c3f0567d,
    0, 0, 0x7fffffffffffffff,
    0, 0, -3,
    0, 0, 3,
    0, 0, -2,
    0, 0, 7,
    0, 0, 0x7ffffffffffffffe,
};
#endif

#if defined ALL
// From the sketch equal_to_reflection.
NOINLINE int32_t relations_20641679(int64_t x) {
  return (int64_t)x != (int64_t)(0 - x);
}
static const uint64_t relations_20641679_inputs[] = {
    1, 0, 0x5c3e3171914a7ebf,
    0, 0, 0,
    1, 0, 0xfffc000004000001,
    1, 0, 1,
    1, 0, -1,
    1, 0, 8,
    1, 0, -2,
    1, 0, 0x7fffffffffffffff,
    1, 0, 0x8000000000000001,
    1, 0, 0x4ee46a720c1aa8c9,
    1, 0, 0x7ffffffffffffffe,
    1, 0, 5,
};
#endif

#if defined ALL
// From the sketch equal_to_reflection.
NOINLINE int32_t relations_2720911(int64_t x) {
  return (int64_t)x != (int64_t)(-4 - x);
}
static const uint64_t relations_2720911_inputs[] = {
    1, 0, 0x5c3e3171914a7ebf,
    0, 0, -2,
    1, 0, 0xfffc000004000001,
    1, 0, 0,
    1, 0, -3,
    1, 0, 0x8000000000000000,
    1, 0, 0x7ffffffffffffffc,
    1, 0, -5,
    1, 0, -4,
    1, 0, -1,
    1, 0, 8,
    1, 0, 0x4ee46a720c1aa8c9,
};
#endif

// From the sketch equal_to_reflection.
NOINLINE int32_t relations_29107072(int64_t x) {
  return (int16_t)x != (int16_t)(7 - x);
}
static const uint64_t relations_29107072_inputs[] = {
    1, 0, 0,
    1, 0, -1,
    1, 0, 128,
    1, 0, 7,
    1, 0, 1,
    1, 0, 8,
    1, 0, 6,
    1, 0, 0x7fffffffffffffff,
    1, 0, 0xf36ae4ff60038fa7,
    1, 0, 0xd45a32b39a66e96c,
    1, 0, 3,
    1, 0, 9,
};

#if defined ALL
// From the sketch equal_to_reflection.
NOINLINE int32_t relations_34439477(int64_t x) {
  return (int64_t)x != (int64_t)(10 - x);
}
static const uint64_t relations_34439477_inputs[] = {
    1, 0, 0,
    1, 0, 0x3fffffc000001,
    1, 0, -1,
    1, 0, 10,
    1, 0, 0x800000000000000b,
    1, 0, 1,
    1, 0, 9,
    1, 0, 11,
    1, 0, 1024,
    1, 0, 0x7fffffffffffffff,
    1, 0, 0xd45a32b39a66e96c,
    1, 0, 3,
};
#endif

#if defined ALL
// From the sketch equal_to_reflection.
NOINLINE int32_t relations_45026106(int64_t x) {
  return (int64_t)x != (int64_t)(7 - x);
}
static const uint64_t relations_45026106_inputs[] = {
    1, 0, 0,
    1, 0, 0x3fffffc000001,
    1, 0, -1,
    1, 0, 6,
    1, 0, 0x8000000000000008,
    1, 0, 7,
    1, 0, 1,
    1, 0, 8,
    1, 0, 128,
    1, 0, 0x7fffffffffffffff,
    1, 0, 0xf36ae4ff60038fa7,
    1, 0, 3,
};
#endif

#if defined ALL
// From the sketch equal_to_reflection.
NOINLINE int32_t relations_67044515(int64_t x) {
  return (uint64_t)x != (uint64_t)(7 - x);
}
static const uint64_t relations_67044515_inputs[] = {
    1, 0, 0,
    1, 0, 0x3fffffc000001,
    1, 0, -1,
    1, 0, 8,
    1, 0, 0x8000000000000008,
    1, 0, 7,
    1, 0, 1,
    1, 0, 6,
    1, 0, 128,
    1, 0, 0x7fffffffffffffff,
    1, 0, 0xf36ae4ff60038fa7,
    1, 0, 3,
};
#endif

#if defined ALL
// From the sketch equal_to_reflection.
NOINLINE int32_t relations_67957420(uint32_t x) {
  return (uint32_t)x == (uint32_t)(7 - x);
}
static const uint64_t relations_67957420_inputs[] = {
    0, 0, 0xffff0001,
    0, 0, 4,
    0, 0, 55,
    0, 0, 0,
    0, 0, 0x80000000,
    0, 0, 6,
    0, 0, 7,
    0, 0, 8,
    0, 0, 0xffffffff,
    0, 0, 1,
    0, 0, 0xfffffffe,
    0, 0, 0x80000007,
};
#endif

// From the sketch equality_and_bound.
NOINLINE int32_t relations_42890184(int32_t x) {
  int32_t t = x == 0;
  bool a = t;
  bool b = x != 0;
  return a | b;
}
static const uint64_t relations_42890184_inputs[] = {
    1, 0, 6,
    1, 0, 0,
    1, 0, 0xffffffff8c4b5b65,
    1, 0, -1,
    1, 0, 1,
    1, 0, 2049,
    1, 0, 0xffffffff80000000,
    1, 0, -2048,
    1, 0, 0x7fffffff,
    1, 0, 9,
    1, 0, 0xffffffff9b3650e1,
    1, 0, -2049,
};

#if defined ALL
// From the sketch equality_and_bound.
NOINLINE int32_t relations_58908274(uint8_t x) {
  int32_t t = x == 5;
  bool a = t;
  bool b = x > 6;
  return a & b;
}
static const uint64_t relations_58908274_inputs[] = {
    0, 0, 254,
    0, 0, 5,
    0, 0, 2,
    0, 0, 0,
    0, 0, 6,
    0, 0, 159,
    0, 0, 127,
    0, 0, 128,
    0, 0, 7,
    0, 0, 1,
    0, 0, 255,
    0, 0, 4,
};
#endif

#if defined ALL
// From the sketch field_near_its_middle.
struct relations_81781887_Field {
  uint64_t a : 5;
};
NOINLINE int32_t relations_81781887(uint64_t x) {
  struct relations_81781887_Field s;
  s.a = x;
  int32_t t = (uint64_t)s.a < 14;
  return t;
}
static const uint64_t relations_81781887_inputs[] = {
    1, 0, 16384,
    0, 0, 16383,
    1, 0, 0xffffffff80004002,
    1, 0, 1,
    0, 0, 0xf4649fe82dea772f,
    0, 0, -1,
    1, 0, 0,
    1, 0, 0x8000000000000000,
    1, 0, 13,
    0, 0, 14,
    1, 0, 196,
    0, 0, 0x2d516cee15ad04b0,
};
#endif

#if defined ALL
// From the sketch flags_ordered.
struct relations_29431496_Flags {
  int32_t a : 1;
  uint32_t b : 1;
};
NOINLINE int32_t relations_29431496(int32_t x, int32_t y) {
  struct relations_29431496_Flags s;
  s.a = x;
  s.b = y;
  return s.a != s.b;
}
static const uint64_t relations_29431496_inputs[] = {
    1, 0, -1, 0xffffffff80000000,
    1, 0, 0xffffffff80000000, 0x7fffffff,
    0, 0, 0xffffffffe77e45a0, -6,
    1, 0, 7, 5,
    1, 0, -3, 0x50c9a724,
    1, 0, 0, 1,
    0, 0, 0x7ffffffe, -6,
    1, 0, -6, -7,
    1, 0, 0x7fffffff, 7,
    0, 0, 0xffffffff80000000, 0,
    1, 0, 0xffffffff91460c57, -1,
    0, 0, 0xffffffff80000000, 0xffffffff80000000,
};
#endif

#if defined ALL
// From the sketch flags_ordered.
struct relations_63317988_Flags {
  uint32_t a : 1;
  uint32_t b : 1;
};
NOINLINE int32_t relations_63317988(int32_t x, int32_t y) {
  struct relations_63317988_Flags s;
  s.a = x;
  s.b = y;
  return s.a < s.b;
}
static const uint64_t relations_63317988_inputs[] = {
    0, 0, 5, -65535,
    1, 0, 0xffffffffe6f8d638, 9,
    0, 0, 8, 65534,
    0, 0, 0xffffffff80000001, 0xffffffff80000000,
    0, 0, 0x7fffffff, -1,
    0, 0, 0xffffffff80000000, 0xffffffff8000fffe,
    0, 0, 5, 0x7fffffff,
    0, 0, 1, 4,
    0, 0, 65535, 65536,
    0, 0, 0x60503ce9, 0x60503ce9,
    1, 0, 0xffffffff80000000, 65535,
    0, 0, 65535, 65534,
};
#endif

// From the sketch flags_ordered.
struct relations_688971_Flags {
  uint32_t a : 1;
  uint32_t b : 1;
};
NOINLINE int32_t relations_688971(int32_t x, int32_t y) {
  struct relations_688971_Flags s;
  s.a = x;
  s.b = y;
  return s.a != s.b;
}
static const uint64_t relations_688971_inputs[] = {
    1, 0, -1, 0xffffffff80000000,
    1, 0, 0xffffffff80000000, 0x7fffffff,
    0, 0, 0xffffffffe77e45a0, -6,
    0, 0, 7, 5,
    1, 0, -3, 0x50c9a724,
    1, 0, 0, 1,
    0, 0, 0x7ffffffe, -6,
    1, 0, -6, -7,
    0, 0, 0x7fffffff, 7,
    0, 0, 0xffffffff80000000, 0,
    1, 0, 0xffffffff80000000, -1,
    0, 0, 0xffffffff80000000, 0xffffffff80000000,
};

#if defined ALL
// From the sketch flags_ordered.
struct relations_71553003_Flags {
  uint32_t a : 1;
  int32_t b : 1;
};
NOINLINE int32_t relations_71553003(int32_t x, int32_t y) {
  struct relations_71553003_Flags s;
  s.a = x;
  s.b = y;
  return s.a != s.b;
}
static const uint64_t relations_71553003_inputs[] = {
    1, 0, -1, 0xffffffff80000000,
    1, 0, 0xffffffff80000000, 0x7fffffff,
    0, 0, 0xffffffffe77e45a0, -6,
    1, 0, 7, 5,
    1, 0, -3, 0x50c9a724,
    1, 0, 0, 1,
    0, 0, 0x7ffffffe, -6,
    1, 0, -6, -7,
    1, 0, 0x7fffffff, 7,
    0, 0, 0xffffffff80000000, 0,
    1, 0, 0xffffffff80000000, -1,
    0, 0, 0xffffffff80000000, 0xffffffff80000000,
};
#endif

// From the sketch high_bits_clear.
NOINLINE int32_t relations_14113238(int32_t x) {
  return (x & -16) != 0;
}
static const uint64_t relations_14113238_inputs[] = {
    1, 0, 0xffffffff80000000,
    0, 0, 15,
    1, 0, 256,
    1, 0, -15,
    1, 0, -1,
    1, 0, 0xffffffffe117e6f6,
    0, 0, 0,
    1, 0, 0x7fffffff,
    0, 0, 1,
    1, 0, -17,
    1, 0, 17,
    1, 0, 255,
};

#if defined ALL
// From the sketch high_bits_clear.
NOINLINE int32_t relations_27256911(int64_t x) {
  return (x & -48ll) == 0;
}
static const uint64_t relations_27256911_inputs[] = {
    1, 0, 9,
    0, 0, -49,
    0, 0, 0x7ffffffffffffffe,
    0, 0, 0x8000000000000000,
    0, 0, -48,
    1, 0, 0,
    0, 0, -1,
    0, 0, 0x7fffffffffffffff,
    1, 0, 1,
    0, 0, 0x8000000000000001,
    0, 0, 0x51363e8d96429c69,
    0, 0, -2,
};
#endif

#if defined ALL
// From the sketch high_bits_clear.
NOINLINE int32_t relations_43307253(uint16_t x) {
  int32_t t = x & (uint16_t)0xfff0;
  return t == 16;
}
static const uint64_t relations_43307253_inputs[] = {
    0, 0, 65535,
    0, 0, 3,
    1, 0, 16,
    0, 0, 0,
    0, 0, 65533,
    0, 0, 54320,
    0, 0, 1,
    0, 0, 32767,
    0, 0, 106,
    0, 0, 239,
    0, 0, 9,
    0, 0, 4138,
};
#endif

#if defined ALL
// From the sketch high_bits_clear.
NOINLINE int32_t relations_64602732(uint8_t x) {
  return (x & (uint8_t)241) != 0;
}
static const uint64_t relations_64602732_inputs[] = {
    1, 0, 225,
    0, 0, 4,
    1, 0, 1,
    1, 0, 242,
    1, 0, 255,
    0, 0, 0,
    1, 0, 27,
    1, 0, 128,
    0, 0, 6,
    1, 0, 209,
    1, 0, 240,
    1, 0, 132,
};
#endif

#if defined ALL
// From the sketch impossible_bits.
NOINLINE int32_t relations_67846359(uint32_t x, uint32_t y) {
  uint32_t a = x & 244;
  return a == 20;
}
static const uint64_t relations_67846359_inputs[] = {
    0, 0, 4898, 0xffffff0b,
    0, 0, 0xfff00000, 0xfffff,
    0, 0, 5, 0x66af851e,
    1, 0, 22, 6,
    0, 0, 0xffffffff, 0,
    0, 0, 0xfffffffd, 5,
    0, 0, 1, 1,
    0, 0, 0x80000000, 6,
    0, 0, 0x7fffffff, 244,
    0, 0, 0, 244,
    0, 0, 0x100000, 2,
    0, 0, 6, 6,
};
#endif

#if defined ALL
// From the sketch impossible_bits.
NOINLINE int32_t relations_81698402(int32_t x, int32_t y) {
  int32_t a = x & 240;
  return a == (y | 4);
}
static const uint64_t relations_81698402_inputs[] = {
    0, 0, 17, 0x7fffffff,
    0, 0, 0xffffffff80000000, 0xffffffff80000001,
    0, 0, -61, 61,
    0, 0, 60, -4096,
    0, 0, 0, 240,
    0, 0, 3, -1,
    0, 0, 0xffffffff80000004, 1,
    0, 0, 0x7fffffff, 2,
    0, 0, 4, 0xffffffff80000000,
    0, 0, 1, -4096,
    0, 0, -1, -15,
    0, 0, 17, 17,
};
#endif

#if defined ALL
// From the sketch impossible_bits.
NOINLINE int32_t relations_81783405(int64_t x, int64_t y) {
  int64_t a = x & 240;
  int32_t t = a == 20;
  return t;
}
static const uint64_t relations_81783405_inputs[] = {
    0, 0, 0x20000000, 241,
    0, 0, 0x7fffffffffffffff, 0,
    0, 0, 19, -21,
    0, 0, 0xffffffffdfffffff, 0xffffffffdfffffff,
    0, 0, 0xffffffffe0000000, 8,
    0, 0, 0x8000000000000000, 1,
    0, 0, 1, 0,
    0, 0, 4801, -1,
    0, 0, 4, 3,
    0, 0, 0x7ffffffffffffffe, 20,
    0, 0, 241, 4799,
    0, 0, 0xdbcfa18141a9cb99, 0xffffffffdfffffff,
};
#endif

#if defined ALL
// From the sketch indexed_member_against_pointer.
struct relations_29844667_Cell {
  uint32_t key;
  uint32_t value;
};
struct relations_29844667_Cell relations_29844667_cells[4];
OPAQUE int32_t relations_29844667_same(uint32_t *p, int32_t i) {
  return &relations_29844667_cells[i].key != p;
}
NOINLINE int32_t relations_29844667_entry(int32_t i, int32_t j) {
  return relations_29844667_same(&relations_29844667_cells[j].value, i);
}
NOINLINE int32_t relations_29844667(int32_t i, int32_t j) {
  int32_t outcome = relations_29844667_entry(i, j);
  relations_29844667_cells[0] = (struct relations_29844667_Cell){0};
  relations_29844667_cells[1] = (struct relations_29844667_Cell){0};
  relations_29844667_cells[2] = (struct relations_29844667_Cell){0};
  relations_29844667_cells[3] = (struct relations_29844667_Cell){0};
  return outcome;
}
static const uint64_t relations_29844667_inputs[] = {
    1, 0, 2, 1,
    1, 0, 1, 0,
    1, 0, 0, 2,
    1, 0, 1, 1,
    1, 0, 2, 2,
    1, 0, 2, 0,
    1, 0, 1, 2,
    1, 0, 0, 0,
    1, 0, 0, 1,
};
#endif

#if defined ALL
// From the sketch indexed_member_against_pointer.
struct relations_67757313_Cell {
  uint32_t key;
  uint32_t value;
};
struct relations_67757313_Cell relations_67757313_cells[4];
OPAQUE int32_t relations_67757313_same(uint32_t *p, int32_t i) {
  return &relations_67757313_cells[1].value != p;
}
NOINLINE int32_t relations_67757313_entry(int32_t i, int32_t j) {
  return relations_67757313_same(&relations_67757313_cells[j].value, i);
}
NOINLINE int32_t relations_67757313(int32_t i, int32_t j) {
  int32_t outcome = relations_67757313_entry(i, j);
  relations_67757313_cells[0] = (struct relations_67757313_Cell){0};
  relations_67757313_cells[1] = (struct relations_67757313_Cell){0};
  relations_67757313_cells[2] = (struct relations_67757313_Cell){0};
  relations_67757313_cells[3] = (struct relations_67757313_Cell){0};
  return outcome;
}
static const uint64_t relations_67757313_inputs[] = {
    1, 0, 0, 0,
    0, 0, 1, 1,
    1, 0, 2, 2,
    1, 0, 1, 2,
    1, 0, 0, 2,
    1, 0, 2, 0,
    0, 0, 0, 1,
    0, 0, 2, 1,
    1, 0, 1, 0,
};
#endif

#if defined ALL
// From the sketch local_address_against_parameter.
uint32_t relations_16534772_kept[2];
static NOINLINE int32_t relations_16534772_same(uint32_t *p) {
  uint32_t own[2] = {0};
  return p == own;
}
NOINLINE int32_t relations_16534772_entry(int32_t i) {
  return relations_16534772_same(relations_16534772_kept + i);
}
NOINLINE int32_t relations_16534772(int32_t i) {
  int32_t outcome = relations_16534772_entry(i);
  relations_16534772_kept[0] = 0;
  relations_16534772_kept[1] = 0;
  return outcome;
}
static const uint64_t relations_16534772_inputs[] = {
    0, 0, 1,
    0, 0, 0,
};
#endif

#if defined ALL
// From the sketch local_address_against_parameter.
uint32_t relations_42647149_kept[2];
static NOINLINE int32_t relations_42647149_same(uint32_t *p) {
  uint32_t own[2] = {0};
  return p == relations_42647149_kept + 1;
}
NOINLINE int32_t relations_42647149_entry(int32_t i) {
  return relations_42647149_same(relations_42647149_kept + i);
}
NOINLINE int32_t relations_42647149(int32_t i) {
  int32_t outcome = relations_42647149_entry(i);
  relations_42647149_kept[0] = 0;
  relations_42647149_kept[1] = 0;
  return outcome;
}
static const uint64_t relations_42647149_inputs[] = {
    1, 0, 1,
    0, 0, 0,
};
#endif

#if defined ALL
// From the sketch local_address_against_parameter.
uint32_t relations_4307050_kept[2];
static NOINLINE int32_t relations_4307050_same(uint32_t *p) {
  uint32_t own[2] = {0};
  return p == relations_4307050_kept;
}
NOINLINE int32_t relations_4307050_entry(int32_t i) {
  return relations_4307050_same(relations_4307050_kept + i);
}
NOINLINE int32_t relations_4307050(int32_t i) {
  int32_t outcome = relations_4307050_entry(i);
  relations_4307050_kept[0] = 0;
  relations_4307050_kept[1] = 0;
  return outcome;
}
static const uint64_t relations_4307050_inputs[] = {
    0, 0, 1,
    1, 0, 0,
};
#endif

#if defined ALL
// From the sketch local_address_against_parameter.
uint32_t relations_45593186_kept[2];
static NOINLINE int32_t relations_45593186_same(uint32_t *p) {
  uint32_t own[2] = {0};
  return p != own;
}
NOINLINE int32_t relations_45593186_entry(int32_t i) {
  return relations_45593186_same(relations_45593186_kept + i);
}
NOINLINE int32_t relations_45593186(int32_t i) {
  int32_t outcome = relations_45593186_entry(i);
  relations_45593186_kept[0] = 0;
  relations_45593186_kept[1] = 0;
  return outcome;
}
static const uint64_t relations_45593186_inputs[] = {
    1, 0, 0,
    1, 0, 1,
};
#endif

#if defined ALL
// From the sketch low_bits_bounded.
NOINLINE int32_t relations_25396188(int32_t x) {
  return (x & 255) <= 31;
}
static const uint64_t relations_25396188_inputs[] = {
    0, 0, 0xffffffff9137492f,
    1, 0, 30,
    1, 0, 1,
    1, 0, 11,
    1, 0, 0,
    0, 0, -224,
    0, 0, 0x7fffffff,
    1, 0, 31,
    1, 0, 0xffffffff80000000,
    0, 0, -1,
    1, 0, 0xffffffff80000001,
    1, 0, 10,
};
#endif

#if defined ALL
// From the sketch low_bits_bounded.
NOINLINE int32_t relations_31518419(int32_t x) {
  return (x & -1) <= 31;
}
static const uint64_t relations_31518419_inputs[] = {
    0, 0, 0x7fffffff,
    1, 0, 31,
    1, 0, 30,
    1, 0, 0xffffffff80000001,
    1, 0, 0,
    1, 0, 0xffffffff80000000,
    1, 0, -30,
    1, 0, -1,
    1, 0, 10,
    0, 0, 32,
    1, 0, -31,
    1, 0, 2,
};
#endif

#if defined ALL
// From the sketch low_bits_bounded.
NOINLINE int32_t relations_32737861(int32_t x) {
  return (x & 15) <= 31;
}
static const uint64_t relations_32737861_inputs[] = {
    1, 0, 3,
    1, 0, 0xffffffff80000001,
    1, 0, 30,
    1, 0, 0,
    1, 0, 0x7fffffff,
    1, 0, 0xffffffff80000000,
    1, 0, 1,
    1, 0, -2,
    1, 0, -1,
    1, 0, 31,
    1, 0, 10,
    1, 0, 2,
};
#endif

#if defined ALL
// From the sketch low_bits_bounded.
NOINLINE int32_t relations_35749194(uint32_t x) {
  return (x & 255) > 31;
}
static const uint64_t relations_35749194_inputs[] = {
    0, 0, 0,
    1, 0, 0xfffffffe,
    0, 0, 0xffffe101,
    0, 0, 31,
    1, 0, 32,
    1, 0, 0xffffffff,
    1, 0, 0x7fffffff,
    0, 0, 1,
    0, 0, 0x80000000,
    0, 0, 30,
    0, 0, 4,
    0, 0, 2,
};
#endif

#if defined ALL
// From the sketch low_bits_bounded.
NOINLINE int32_t relations_49795839(int32_t x) {
  return (x & 255) <= 30;
}
static const uint64_t relations_49795839_inputs[] = {
    0, 0, 0xffffffff9137492f,
    1, 0, 1,
    1, 0, 10,
    1, 0, 29,
    1, 0, 0,
    0, 0, 0x7fffffff,
    1, 0, 30,
    1, 0, 0xffffffff80000000,
    0, 0, -2,
    0, 0, -1,
    0, 0, -225,
    1, 0, 0xffffffff80000001,
};
#endif

#if defined ALL
// From the sketch low_bits_bounded.
NOINLINE int32_t relations_52956142(int32_t x) {
  return (x & 255) <= -1;
}
static const uint64_t relations_52956142_inputs[] = {
    0, 0, 0xffffffff9137492f,
    0, 0, 0,
    0, 0, -2,
    0, 0, 65025,
    0, 0, 10,
    0, 0, -1,
    0, 0, 0x7fffffff,
    0, 0, 0xffffffff80000000,
    0, 0, 1,
    0, 0, 0xffffffff80000001,
    0, 0, 65278,
    0, 0, 8,
};
#endif

#if defined ALL
// From the sketch low_bits_bounded.
NOINLINE int32_t relations_542106(int32_t x) {
  return (x & 255) <= 511;
}
static const uint64_t relations_542106_inputs[] = {
    1, 0, 0x7fffffff,
    1, 0, 0xffffffff80000001,
    1, 0, 510,
    1, 0, 0xffffffff80000000,
    1, 0, 511,
    1, 0, -2,
    1, 0, 0,
    1, 0, -1,
    1, 0, 0x1ff00,
    1, 0, 10,
    1, 0, 65025,
    1, 0, 2,
};
#endif

#if defined ALL
// From the sketch low_bits_bounded.
NOINLINE int32_t relations_74861670(int32_t x) {
  return (x & 254) <= 31;
}
static const uint64_t relations_74861670_inputs[] = {
    0, 0, 0xffffffff9137492f,
    1, 0, 1,
    1, 0, 30,
    1, 0, 11,
    1, 0, 0,
    0, 0, 0x7fffffff,
    1, 0, 0xffffffff80000000,
    0, 0, -2,
    0, 0, -1,
    0, 0, 0xffffffff80000021,
    1, 0, 0xffffffff80000001,
    1, 0, 10,
};
#endif

#if defined ALL
// From the sketch low_bits_bounded.
NOINLINE int32_t relations_78878569(int32_t x) {
  return (x & 2032) <= 31;
}
static const uint64_t relations_78878569_inputs[] = {
    0, 0, 0xffffffff9137492f,
    1, 0, 1,
    1, 0, 30,
    0, 0, 35,
    1, 0, 0,
    0, 0, 0x7fffffff,
    1, 0, 0xffffffff80000000,
    0, 0, -2,
    0, 0, -1,
    1, 0, 0xffffffff80000001,
    1, 0, 10,
    0, 0, 65022,
};
#endif

#if defined ALL
// From the sketch low_bits_bounded.
NOINLINE int32_t relations_85028984(int32_t x) {
  return (x & 255) <= 0;
}
static const uint64_t relations_85028984_inputs[] = {
    0, 0, 0xffffffff9137492f,
    1, 0, 0,
    0, 0, 65025,
    0, 0, 10,
    0, 0, -1,
    0, 0, 0x7fffffff,
    1, 0, 0xffffffff80000000,
    0, 0, -2,
    0, 0, 1,
    0, 0, 0xffffffff80000001,
    0, 0, 65278,
    0, 0, 8,
};
#endif

#if defined ALL
// From the sketch lower_address.
NOINLINE int64_t relations_2144279(int32_t x) {
  uint16_t *p = a8_u16 + 5;
  uint16_t *q = a8_u16 + 3;
  return (p > q ? p : q)[0] + (int64_t)x;
}
static const uint64_t relations_2144279_inputs[] = {
    0xb8afaacef40fb2c7, 24, 0x7fffffff,
    0xff1ccd77eea271c1, 153, 0xffffffff80000000,
    0x543a6406aada0e6e, 23, 0,
    0x4c6ec4c844035838, 137, -1,
    0x9a339e88b028ad59, 123, 1,
    0x8f89bfe557c42f99, 78, 6,
    0xea3c4954dbe09c94, 63, -65535,
    0x4c6ec4c844035819, 137, -2,
    0xc1270809aa4e70, 67, 3,
    0x5113ac6d6c934069, 140, 0,
    0x8f963bd64d05fd9a, 180, 0x7fffffff,
    0xc1270809aa4ecd, 67, 6,
};
static const uint64_t relations_2144279_palette[] = {2, 3, 0xffffffff80000001, 0, 1, 0x535df3e1, -1, 32767};
static const struct Array relations_2144279_arrays[] = {{a8_u16, 8, U16, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch lower_address.
NOINLINE int64_t relations_707406(int32_t x) {
  int8_t *p = a8_i8 + 1;
  int8_t *q = a8_i8 + 3;
  int64_t t = (int64_t)x;
  int64_t t2 = (p < q ? p : q)[0] + t;
  return t2;
}
static const uint64_t relations_707406_inputs[] = {
    0x8a43896724b2c3e1, 102, 0x7fffffff,
    0xf46871b1a022a10, 198, 0xffffffff80000001,
    0x5e6de85918e7d41a, 48, 1,
    0x35b5889fc92024b6, 47, 0,
    0x3c52ea3552615313, 8, 0x55fbab96,
    0x3237777bd5283ac9, 49, -1,
    0x71e6aea15ca66070, 61, -4,
    0x96f55a909d866273, 226, 3,
    0xa13eb2a008444eac, 83, 0,
    0xba9a0c9b54e88d51, 72, 0xffffffff80000001,
    0x988c1bf1c88b1f7e, 75, -2,
    0x96f55a909d86653c, 226, 26,
};
static const uint64_t relations_707406_palette[] = {1, 127, 7, 1, 0, -6, -1, 3};
static const struct Array relations_707406_arrays[] = {{a8_i8, 8, I8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch lower_address.
NOINLINE int64_t relations_88570568(int32_t x) {
  int8_t *p = a8_i8 + 1;
  int8_t *q = a8_i8 + 1;
  int64_t t = (int64_t)x;
  int64_t t2 = (p <= q ? p : q)[0] + t;
  return t2;
}
static const uint64_t relations_88570568_inputs[] = {
    0x5a91b486ff688c6d, 20, 1,
    0x916de9b113152e7b, 208, 7,
    0xc6a9532dfee125eb, 175, 2,
    0xfb27712e4684ca0d, 204, -104,
    0x928ed23b6a671e4c, 154, 0,
    0xc6a9532dfee1258e, 175, -1,
    0x22366814dad57ae4, 131, -5,
    0x40cf3def699b7b2c, 15, 0xffffffff80000000,
    0x2781e7e6c9bfa66a, 194, 2,
    0x6f8e85f717f0a77d, 31, 126,
    0x137a8190700d95fc, 156, 0x7fffffff,
    0xfae0e6535c27e20, 219, -2,
};
static const uint64_t relations_88570568_palette[] = {1, 126, 0x7ffffffe, 0x7f7357e2, 0, 127, 1, 0x7ffffff};
static const struct Array relations_88570568_arrays[] = {{a8_i8, 8, I8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch masked_equals_whole.
NOINLINE int32_t relations_48401291(int32_t x) {
  uint32_t a = x;
  uint32_t b = a & 53u;
  uint64_t t = (uint64_t)b;
  uint64_t t2 = (uint64_t)x;
  int32_t t3 = t != t2;
  return t3;
}
static const uint64_t relations_48401291_inputs[] = {
    1, 0, 0x7ffffffe,
    0, 0, 1,
    1, 0, 0xffffffff80000000,
    1, 0, -2809,
    0, 0, 0,
    1, 0, 7,
    1, 0, -1,
    1, 0, 0xffffffffe6292df0,
    1, 0, 0x7fffffff,
    1, 0, 0x558533d6,
    1, 0, 0xffffffff80000001,
    1, 0, 2810,
};
#endif

#if defined ALL
// From the sketch masked_equals_whole.
NOINLINE int32_t relations_57991998(int32_t x) {
  uint32_t a = (int8_t)x;
  uint32_t t = a & 0xfffffffau;
  uint32_t b = t;
  return (int64_t)b != (int64_t)x;
}
static const uint64_t relations_57991998_inputs[] = {
    1, 0, 216,
    0, 0, 0,
    1, 0, 7,
    1, 0, -1,
    1, 0, 1,
    1, 0, 0xffffffff80000004,
    1, 0, 0xffffffffcd5459d3,
    1, 0, 0x7fffffff,
    1, 0, 4,
    1, 0, 9,
    1, 0, 0xffffffff80000000,
    0, 0, 8,
};
#endif

#if defined ALL
// From the sketch masked_equals_whole.
NOINLINE int32_t relations_62330417(int32_t x) {
  int32_t a = x;
  int32_t b = a & 53;
  int64_t t = (int64_t)b;
  int64_t t2 = (int64_t)x;
  int32_t t3 = t != t2;
  return t3;
}
static const uint64_t relations_62330417_inputs[] = {
    1, 0, -1,
    0, 0, 0,
    0, 0, 1,
    1, 0, 0x7ffffffe,
    1, 0, 0xffffffff80000000,
    1, 0, 65,
    1, 0, -53,
    1, 0, -2,
    1, 0, 0x7fffffff,
    1, 0, 0xffffffffc4cf9532,
    1, 0, 8,
    1, 0, 0x2d5f6a11,
};
#endif

#if defined ALL
// From the sketch masked_in_other_sign_equals_whole.
NOINLINE int32_t relations_44894910(int32_t x) {
  int32_t a = x;
  int32_t b = a & 53;
  uint64_t c = b;
  uint64_t d = x;
  return c == d;
}
static const uint64_t relations_44894910_inputs[] = {
    0, 0, 54,
    1, 0, 0,
    1, 0, 53,
    0, 0, 0xffffffff80000001,
    0, 0, 0xffffffff80000000,
    0, 0, -1,
    1, 0, 1,
    0, 0, -54,
    0, 0, 0x7fffffff,
    0, 0, 2,
    0, 0, 0x7ffffffe,
    0, 0, -3,
};
#endif

#if defined ALL
// From the sketch masked_in_other_sign_equals_whole.
NOINLINE int32_t relations_90498059(uint32_t x) {
  uint8_t a = x;
  uint8_t b = a & -6;
  uint64_t c = b;
  uint64_t d = x;
  return c == x;
}
static const uint64_t relations_90498059_inputs[] = {
    0, 0, 0xfffffffa,
    1, 0, 0,
    1, 0, 8,
    0, 0, 1,
    0, 0, 3,
    0, 0, 0x7fffffff,
    0, 0, 0x8e7cabe3,
    0, 0, 0x80000000,
    0, 0, 0xffffffff,
    0, 0, 0x8e7cabe2,
    0, 0, 0xfffffffe,
    0, 0, 0x6c2d8612,
};
#endif

#if defined ALL
// From the sketch masked_in_other_sign_equals_whole.
NOINLINE int32_t relations_92378628(uint32_t x) {
  int32_t a = x;
  int32_t b = a & 53;
  uint64_t c = b;
  uint64_t d = x;
  return c != d;
}
static const uint64_t relations_92378628_inputs[] = {
    1, 0, 0x1f8f475b,
    0, 0, 1,
    1, 0, 0x80000000,
    1, 0, 0xfffffffe,
    0, 0, 0,
    1, 0, 0xffffffff,
    1, 0, 54,
    1, 0, 0x7fffffff,
    1, 0, 0xfffff4d3,
    1, 0, 11,
    1, 0, 2861,
    0, 0, 53,
};
#endif

#if defined ALL
// From the sketch masks_equal.
NOINLINE int32_t relations_29884031(int32_t x, int32_t y, int32_t m) {
  return (x & m) != (y & m);
}
static const uint64_t relations_29884031_inputs[] = {
    1, 0, -201, 202, 201,
    0, 0, 9, 201, 0xffffffff80000000,
    1, 0, 0xffffffff80000002, 0xffffffff972ed688, -203,
    1, 0, 6, 0xffffffff800000c9, -202,
    1, 0, 0xffffffff80000000, 1, 1,
    1, 0, 202, 0, 6,
    1, 0, 0x7fffffff, 0x7ffffffe, 203,
    1, 0, 0xffffffff80000000, 201, -1,
    1, 0, 0x6d3eb58f, -1, 202,
    1, 0, 0x25b3375f, 0xffffffff80000000, 0xffffffff80000000,
    0, 0, -1, 1, 1,
    1, 0, 0xfffffffff9e4c7ff, 0xfffffffff9e4c800, 0xffffffff800000ca,
};
#endif

#if defined ALL
// From the sketch masks_equal.
NOINLINE int32_t relations_67674053(uint64_t x, uint64_t y, uint64_t m) {
  return (x & m) == (y & ~m);
}
static const uint64_t relations_67674053_inputs[] = {
    0, 0, 11, 0x81746ff3629188d4, 0x81746ff3629188d3,
    1, 0, 4, 10, 10,
    0, 0, -2, -1, 0x7fffffff,
    0, 0, -1, -2, -1,
    0, 0, 11, 11, 0x8000000000000000,
    0, 0, 0x8000000000000003, 0x7fffffffffffffff, 1,
    0, 0, -2, -1, 0,
    0, 0, -1, -2, 0xffffffff80000000,
    0, 0, 0, 0xffffffff80000001, 12,
    0, 0, -2, 1, 10,
    0, 0, 10, 0, -2,
    0, 0, 0x7fffffffffffffff, 0xe63a1925e83b1ec8, 10,
};
#endif

#if defined ALL
// From the sketch min_equals_operand.
NOINLINE int32_t relations_30693651(uint64_t x, uint64_t y, uint64_t z) {
  uint64_t m = x > y ? x : y;
  return m != x;
}
static const uint64_t relations_30693651_inputs[] = {
    0, 0, 0x8000000000000000, 0x8000000000000000, 0x8000000000000000,
    1, 0, 1, 0x8000000000000001, 0x8000000000000001,
    0, 0, 0xc7442ca6f40eb1f0, 0xc4834062a5c42f0a, 0x8000000000000001,
    1, 0, 7, 0x7fffffffffffffff, 0x7fffffffffffffff,
    0, 0, -1, -2, 0x8000000000000000,
    0, 0, 1, 0, 0x8000000000000001,
    0, 0, 0x7fffffff80000000, 0x671c4470324248e7, 1,
    1, 0, 0x7fffffffffffffff, 0x8000000000000000, 0x8000000000000000,
    0, 0, 0x7fffffff80000003, 1, 0x8000000000000000,
    0, 0, 0x8000000000000001, 0x7fffffff80000002, 0x8000000000000000,
    1, 0, 0x8000000000000000, -1, -1,
    0, 0, 0x8000000000000000, 9, 9,
};
#endif

#if defined ALL
// From the sketch min_equals_operand.
NOINLINE int32_t relations_43483561(uint16_t x, uint16_t y, uint16_t z) {
  uint16_t m = x < y ? x : y;
  int32_t t = m < y;
  return t;
}
static const uint64_t relations_43483561_inputs[] = {
    1, 0, 1, 5, 5,
    0, 0, 45659, 6, 4,
    1, 0, 5, 65534, 1,
    0, 0, 0, 0, 61848,
    1, 0, 65532, 65533, 4,
    0, 0, 65535, 65535, 18709,
    1, 0, 32768, 65534, 0,
    0, 0, 65172, 32767, 65532,
    0, 0, 4, 1, 7,
    0, 0, 15705, 15704, 65531,
    0, 0, 45659, 45659, 4,
    0, 0, 65531, 0, 61848,
};
#endif

#if defined ALL
// From the sketch minimum_or_below.
NOINLINE int32_t relations_14145095(uint64_t x, uint64_t y) {
  int32_t t = y != 0ull;
  bool a = t;
  bool b = x >= y;
  return a & b;
}
static const uint64_t relations_14145095_inputs[] = {
    1, 0, 12, 1,
    0, 0, 0, 0,
    0, 0, 5, 10,
    1, 0, -1, -1,
    1, 0, 0x8000000000000001, 0x8000000000000000,
    0, 0, 0x7fffffffffffffff, -3,
    0, 0, 1, 11,
    0, 0, 0, 0xffffffff8000000c,
    1, 0, -2, 1,
    0, 0, 5, 6,
    0, 0, 0x8000000000000000, 0,
    1, 0, -11, 11,
};
#endif

#if defined ALL
// From the sketch minimum_or_below.
NOINLINE int32_t relations_21978334(uint32_t x, uint32_t y) {
  int32_t t = y != 1;
  bool a = t;
  bool b = x >= y;
  return a & b;
}
static const uint64_t relations_21978334_inputs[] = {
    1, 0, 0xe3e745d4, 2,
    0, 0, 2, 1,
    0, 0, 0, 0x7fffffff,
    1, 0, 1, 0,
    0, 0, 0x8281b217, 0xfffffffe,
    0, 0, 0x1774b84c, 0x1774b84d,
    0, 0, 3, 0x8281b217,
    1, 0, 2, 2,
    0, 0, 0x7fffffff, 0xc294c1c2,
    1, 0, 0xffffffff, 7,
    0, 0, 0x188cddc4, 0xffffffff,
    1, 0, 0, 0,
};
#endif

#if defined ALL
// From the sketch minimum_or_below.
NOINLINE int32_t relations_23371848(uint32_t x, uint32_t y) {
  bool a = y == 0u;
  bool b = x <= y;
  return a | b;
}
static const uint64_t relations_23371848_inputs[] = {
    0, 0, 0xffffffff, 0x54b6242d,
    1, 0, 0, 0,
    1, 0, 0x7fffffff, 0x7fffffff,
    0, 0, 0xfffffffd, 1,
    1, 0, 9, 0x80000000,
    1, 0, 1, 2,
    1, 0, 0xb072d1b4, 0xb072d1b4,
    1, 0, 8, 0x80000009,
    1, 0, 5, 6,
    1, 0, 1, 5,
    1, 0, 0xc57dca85, 0xffffffff,
    0, 0, 5, 4,
};
#endif

#if defined ALL
// From the sketch minimum_or_below.
NOINLINE int32_t relations_60456957(int64_t x, int64_t y) {
  bool a = INT64_MIN != y;
  bool b = x >= y;
  return a & b;
}
static const uint64_t relations_60456957_inputs[] = {
    0, 0, 0x8000000000000000, 0x8000000000000001,
    0, 0, 0x9f46d492856dc643, 0x8000000000000000,
    1, 0, 8, 8,
    1, 0, 13, 0x8000000080000000,
    1, 0, 1, 0,
    0, 0, -2, 13,
    1, 0, 0x7fffffffffffffff, 0x7ffffffffffffffe,
    0, 0, 13, 0x7fffffffffffffff,
    1, 0, 0, -13,
    1, 0, 1, 1,
    0, 0, -12, -3,
    0, 0, 11, 12,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch mixed_signs_converted_to_real.
NOINLINE int32_t relations_17928155(int8_t x, uint16_t y) {
  double a = x;
  double b = y;
  return a > b;
}
static const uint64_t relations_17928155_inputs[] = {
    0, 0, 8, 8,
    0, 0, -9, 9,
    1, 0, 9, 2,
    0, 0, 1, 37274,
    0, 0, -28, 65533,
    0, 0, 127, 65535,
    0, 0, 2, 32767,
    0, 0, -127, 1,
    0, 0, 8, 32768,
    0, 0, -128, 7,
    0, 0, -1, 17662,
    0, 0, 7, 8,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch mixed_signs_converted_to_real.
NOINLINE int32_t relations_2161046(int8_t x, uint32_t y) {
  double a = x;
  double b = y;
  return b < a;
}
static const uint64_t relations_2161046_inputs[] = {
    0, 0, -66, 0xffffffff,
    1, 0, 9, 7,
    0, 0, -128, 0xc15d0ec5,
    0, 0, 127, 0x80000000,
    0, 0, -59, 6,
    0, 0, 9, 0xc15d0ec4,
    0, 0, 9, 0x7fffffff,
    0, 0, 126, 0x80000000,
    0, 0, -128, 0x3ea2f13b,
    0, 0, -60, 0xffffffff,
    0, 0, 61, 0xc15d0ec3,
    0, 0, -100, 0xc15d0ec4,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch mixed_signs_converted_to_real.
NOINLINE int32_t relations_48771575(uint8_t x, uint32_t y) {
  double a = x;
  double b = y;
  return b < a;
}
static const uint64_t relations_48771575_inputs[] = {
    0, 0, 190, 0xffffffff,
    1, 0, 197, 6,
    0, 0, 0, 0x3ea2f13b,
    0, 0, 128, 0xc15d0ec5,
    0, 0, 255, 0x80000000,
    0, 0, 9, 0xc15d0ec4,
    0, 0, 9, 0x7fffffff,
    0, 0, 196, 0xffffffff,
    0, 0, 61, 0xc15d0ec3,
    0, 0, 156, 0xc15d0ec4,
    0, 0, 255, 0xc15d0ec4,
    0, 0, 128, 0xc15d0ec4,
};
#endif

#if defined ALL
// From the sketch near_a_limit.
NOINLINE int32_t relations_17314515(uint32_t x) {
  int64_t a = x;
  return a >= 0x7fffffffffffffffll;
}
static const uint64_t relations_17314515_inputs[] = {
    0, 0, 0xffffffff,
    0, 0, 0,
    0, 0, 1,
    0, 0, 0xec190e16,
    0, 0, 9,
    0, 0, 4,
    0, 0, 0xc9a5c585,
    0, 0, 0x80000000,
    0, 0, 0x7fffffff,
    0, 0, 6,
    0, 0, 0xe0ebaf94,
    0, 0, 2,
};
#endif

#if defined ALL
// From the sketch near_a_limit.
NOINLINE int32_t relations_45954544(uint32_t x) {
  int32_t a = x;
  int32_t t = a >= 0x7fffffff;
  return t;
}
static const uint64_t relations_45954544_inputs[] = {
    0, 0, 3,
    1, 0, 0x7fffffff,
    0, 0, 0xffffffff,
    0, 0, 0,
    0, 0, 0x7ffffffe,
    0, 0, 0x80000000,
    0, 0, 1,
    0, 0, 0xf29e730e,
    0, 0, 0x80000001,
    0, 0, 9,
    0, 0, 0xab75fa24,
    0, 0, 0xfffffffd,
};
#endif

#if defined ALL
// From the sketch near_a_limit.
NOINLINE int32_t relations_93438282(uint8_t x) {
  uint8_t a = x;
  return a > (uint8_t)255;
}
static const uint64_t relations_93438282_inputs[] = {
    0, 0, 127,
    0, 0, 255,
    0, 0, 254,
    0, 0, 0,
    0, 0, 7,
    0, 0, 2,
    0, 0, 1,
    0, 0, 247,
    0, 0, 128,
    0, 0, 197,
    0, 0, 8,
    0, 0, 248,
};
#endif

#if defined ALL
// From the sketch near_a_limit.
NOINLINE int32_t relations_94532073(uint64_t x) {
  uint64_t a = x;
  int32_t t = a >= 0ull;
  return t;
}
static const uint64_t relations_94532073_inputs[] = {
    1, 0, 6,
    1, 0, 0,
    1, 0, 1,
    1, 0, -48,
    1, 0, 3,
    1, 0, -1,
    1, 0, -3,
    1, 0, 0x7fffffffffffffff,
    1, 0, 7,
    1, 0, 8,
    1, 0, 0x356ba6370725510c,
    1, 0, 0x21e92e8195f48926,
};
#endif

#if defined ALL
// From the sketch negated_not.
NOINLINE uint64_t relations_38826514(int32_t x, int32_t y) {
  uint8_t a = x < y;
  return -(uint64_t)!a;
}
static const uint64_t relations_38826514_inputs[] = {
    0, 0, 0x7ffffffe, 0x7fffffff,
    -1, 0, 7, 7,
    -1, 0, 0x7fffffff, 1,
    -1, 0, 1, 0xffffffff80000000,
    0, 0, 0xffffffff80000001, 0xfffffffffce6c016,
    0, 0, 0xffffffff80000000, 0,
    -1, 0, 3, 2,
    0, 0, 0, 1,
    -1, 0, -2, 0xffffffff80000000,
    0, 0, -1, 0,
    -1, 0, 3, 0xffffffffe82f2fdf,
    0, 0, 8, 0x7fffffff,
};
#endif

#if defined ALL
// From the sketch negated_not.
NOINLINE uint16_t relations_77829544(int32_t x, int32_t y) {
  uint8_t a = x & 1;
  uint16_t t = (uint16_t)!a;
  return -t;
}
static const uint64_t relations_77829544_inputs[] = {
    65535, 0, 6, 5,
    0, 0, 7, 0xffffffff80000000,
    65535, 0, 0, 0x6d694810,
    65535, 0, 0xffffffff80000000, -3,
    65535, 0, -2, 0x30a151e6,
    0, 0, -1, 0x7fffffff,
    0, 0, 0xffffffff9a2f9bb9, -3,
    0, 0, 0x7fffffff, 7,
    0, 0, 1, 1,
    65535, 0, 4, -1,
    65535, 0, 0x8000000, 1,
    65535, 0, 0x62071244, 2,
};
#endif

#if defined ALL
// From the sketch negations_compared.
NOINLINE int32_t relations_11608099(uint32_t x, uint32_t y) {
  uint32_t t = -x;
  uint32_t a = t;
  uint32_t b = -y;
  return a > b;
}
static const uint64_t relations_11608099_inputs[] = {
    0, 0, 8, 8,
    1, 0, 9, 0xffffffff,
    0, 0, 0xfffffff7, 9,
    0, 0, 0, 1,
    0, 0, 0xfffffff8, 0xfffffff8,
    1, 0, 1, 0x7fffffff,
    0, 0, 0xffffffff, 1,
    0, 0, 0x80000000, 1,
    1, 0, 8, 0x80000000,
    1, 0, 0x2dd2dda9, 0xd22d2267,
    0, 0, 0x80000001, 0x7fffffff,
    0, 0, 0, 0x80000001,
};
#endif

#if defined ALL
// From the sketch negations_compared.
NOINLINE int32_t relations_57163670(int64_t x, int64_t y) {
  int64_t t = -x;
  int64_t a = t;
  int64_t b = 5;
  int32_t t2 = a < b;
  return t2;
}
static const uint64_t relations_57163670_inputs[] = {
    1, 0, 32, 4,
    0, 0, -29, -33,
    1, 0, -1, 7,
    0, 0, -6, -6,
    1, 0, 5, 4,
    1, 0, 1, 8,
    1, 0, 0, 0x8000000000000001,
    0, 0, 0x8000000000000001, 0x8000000000000000,
    1, 0, 0x7fffffffffffffff, 0x8000000000000000,
    0, 0, -5, 4,
    1, 0, 0x604a8773315e6706, 0xfffffff80007ffff,
    1, 0, 0x7ffffffffffffffe, 4,
};
#endif

#if defined ALL
// From the sketch negations_compared.
NOINLINE int32_t relations_58083481(int32_t x, int32_t y) {
  int32_t t = -x;
  int32_t a = t;
  int32_t t2 = -y;
  int32_t b = t2;
  int32_t t3 = a <= b;
  return t3;
}
static const uint64_t relations_58083481_inputs[] = {
    1, 0, 0x7fffffff, -2,
    0, 0, -2, 0x7ffffffe,
    0, 0, 0xffffffff80000001, -1,
    0, 0, 0, 1,
    0, 0, -1, 0,
    0, 0, 2, 0x7fffffff,
    1, 0, 1, -3,
    1, 0, 0xffffffff80000001, 0xffffffff80000001,
    1, 0, 0xffffffffe83ea6d7, 0xffffffffb65fb52f,
    1, 0, 0x683ea6d7, 0x365fb52d,
    1, 0, -1, -2,
    1, 0, 2, 2,
};
#endif

#if defined ALL
// From the sketch negative_abs_by_branch.
NOINLINE int64_t relations_16597716(int32_t k) {
  int32_t x = k ^ INT32_MIN;
  int32_t r = x;
  if (x > 0)
    r = -x;
  return r == INT32_MIN;
}
static const uint64_t relations_16597716_inputs[] = {
    0, 0, -1,
    1, 0, 0,
    0, 0, 0x7fffffff,
    0, 0, 1,
    0, 0, -9,
};
#endif

#if defined ALL
// From the sketch negative_abs_by_branch.
NOINLINE int64_t relations_7458410(int32_t k) {
  int32_t x = k ^ INT32_MIN;
  int32_t r = x;
  if (x > 0)
    r = -x;
  return (int64_t)r - 1;
}
static const uint64_t relations_7458410_inputs[] = {
    0xffffffff80000000, 0, -1,
    0xffffffff7fffffff, 0, 0,
    -2, 0, 0x7fffffff,
    0xffffffff80000008, 0, -9,
    0xffffffff80000000, 0, 1,
};
#endif

#if defined ALL
// From the sketch negative_abs_by_branch.
NOINLINE int64_t relations_89531374(int32_t k) {
  int32_t x = k ^ INT32_MIN;
  int32_t r = x;
  if (x > 0)
    r = -x;
  return r < -0x7fffffff;
}
static const uint64_t relations_89531374_inputs[] = {
    0, 0, -1,
    1, 0, 0,
    0, 0, 0x7fffffff,
    0, 0, 1,
    0, 0, -9,
};
#endif

#if defined ALL
// From the sketch negative_abs_by_branch.
NOINLINE int64_t relations_91050317(int32_t k) {
  int32_t x = k ^ INT32_MIN;
  int32_t r = x;
  if (x > 0)
    r = -x;
  return r;
}
static const uint64_t relations_91050317_inputs[] = {
    0xffffffff80000001, 0, -1,
    -1, 0, 0x7fffffff,
    0xffffffff80000000, 0, 0,
    0xffffffff80000001, 0, 1,
    0xffffffff80000009, 0, -9,
};
#endif

#if defined ALL
// From the sketch negative_abs_by_branch.
NOINLINE int64_t relations_91176258(int32_t k) {
  int32_t x = k ^ INT32_MIN;
  int32_t r = x;
  if (x >= 0)
    r = -x;
  return r == INT32_MIN;
}
static const uint64_t relations_91176258_inputs[] = {
    0, 0, -1,
    1, 0, 0,
    0, 0, 0x7fffffff,
    0, 0, 1,
    0, 0, -9,
};
#endif

#if defined ALL
// From the sketch neither_of_two_flags.
NOINLINE int32_t relations_55351758(int32_t x, int32_t y) {
  bool a = x & 3;
  bool b = y & 3;
  return (a & b) == (a ^ b);
}
static const uint64_t relations_55351758_inputs[] = {
    0, 0, 23, -1,
    1, 0, 0, 8,
    0, 0, 0xffffffff80000000, 5,
    0, 0, -23, -22,
    0, 0, 0x7ffffffe, 0xffffffff84d17f87,
    0, 0, 1, 0x7fffffff,
    0, 0, 0x7fffffff, 0xffffffff80000000,
    0, 0, 0xffffffff80000002, 1,
    0, 0, -1, 3,
    1, 0, 0, 0,
    0, 0, 0xffffffffb7d1d2bb, 0x7ffffffe,
    0, 0, -1, 0xffffffff95a06321,
};
#endif

#if defined ALL
// From the sketch neither_of_two_flags.
NOINLINE int32_t relations_69158260(int32_t x, int32_t y) {
  uint8_t a = x & 3;
  uint8_t b = y & 3;
  return (a & b) ^ (a == b);
}
static const uint64_t relations_69158260_inputs[] = {
    0, 0, 1, 2,
    2, 0, 255, 0x7fffffff,
    1, 0, -8, -8,
    0, 0, 10, 257,
    1, 0, 0xffffffff80000001, -1,
    0, 0, 0xffffffff80000000, 1,
    3, 0, 0xfffffffff0e1563e, 2,
    0, 0, 11, 0xffffffff80000000,
    0, 0, 0, -10,
    0, 0, -4, -3,
    1, 0, 0xffffffffe5d93124, 0,
    0, 0, 0x7fffffff, -8,
};
#endif

#if defined ALL
// From the sketch neither_of_two_flags.
NOINLINE int32_t relations_70770135(int32_t x, int32_t y) {
  bool a = x & 3;
  bool b = y & 3;
  int32_t t = (a & b) ^ (a == b);
  return t;
}
static const uint64_t relations_70770135_inputs[] = {
    0, 0, 3, -2,
    1, 0, 0, 4,
    0, 0, 4, 7,
    0, 0, -3, 0xffffffff80000000,
    0, 0, 0x7fffffff, 1,
    0, 0, -1, 0xffffffff80000001,
    0, 0, 0xffffffff80000006, 2,
    0, 0, 1, 0,
    0, 0, 0xffffffff80000000, 10,
    0, 0, 0, -1,
    0, 0, 0, 0x7fffffff,
    0, 0, 9, 1,
};
#endif

#if defined ALL
// From the sketch offset_against_constant.
NOINLINE int32_t relations_13428122(int64_t x) {
  int64_t s = x - 5;
  return s == 0x7ffffffffffffffdll;
}
static const uint64_t relations_13428122_inputs[] = {
    0, 0, 0,
    0, 0, 0x7ffffffffffffff0,
    0, 0, 5,
    0, 0, -1,
    0, 0, 4,
    0, 0, 0x7fffffffffffffff,
    0, 0, 6,
    0, 0, 0x8000000000000005,
    0, 0, 0x8000000000000010,
    0, 0, -5,
    0, 0, 0x199999999999999a,
    0, 0, 33,
};
#endif

#if defined ALL
// From the sketch offset_against_constant.
NOINLINE int32_t relations_2088548(int8_t x) {
  int32_t t = x - -5;
  int8_t s = t;
  return s >= 9;
}
static const uint64_t relations_2088548_inputs[] = {
    1, 0, 9,
    0, 0, -127,
    0, 0, -4,
    0, 0, -5,
    1, 0, 4,
    0, 0, -6,
    0, 0, -46,
    0, 0, -1,
    0, 0, 1,
    0, 0, 0,
    0, 0, 127,
    0, 0, 3,
};
#endif

#if defined ALL
// From the sketch offset_against_constant.
NOINLINE int32_t relations_22440963(uint32_t x) {
  uint32_t s = x - 5;
  return s == 9;
}
static const uint64_t relations_22440963_inputs[] = {
    0, 0, 0x3d229419,
    0, 0, 6,
    0, 0, 1,
    0, 0, 5,
    1, 0, 14,
    0, 0, 0xfffffff6,
    0, 0, 4,
    0, 0, 0x80000005,
    0, 0, 0x80000004,
    0, 0, 0x7fffffff,
    0, 0, 0xffffffff,
    0, 0, 0,
};
#endif

#if defined ALL
// From the sketch offset_against_constant.
NOINLINE int32_t relations_27827468(int64_t x) {
  int64_t s = x - 0x7fffffffffffffffll;
  return s == 9;
}
static const uint64_t relations_27827468_inputs[] = {
    0, 0, 0,
    0, 0, 0x7fffffffffffffff,
    0, 0, -1,
    0, 0, 0x7ffffffffffffffe,
    0, 0, 1,
    0, 0, 0x44506f0c84469459,
    0, 0, 4,
    0, 0, 10,
    0, 0, 0x62ef7e7a8c41ac54,
    0, 0, 2,
    0, 0, 513,
    0, 0, 9,
};
#endif

#if defined ALL
// From the sketch offset_against_constant.
NOINLINE int32_t relations_35223225(int64_t x) {
  int64_t s = x - 5;
  return s == 9;
}
static const uint64_t relations_35223225_inputs[] = {
    0, 0, 0xf9f5aaf3d229419,
    0, 0, 4,
    0, 0, 5,
    0, 0, 0xa493b4de9eafcbe3,
    0, 0, 0,
    0, 0, 6,
    1, 0, 14,
    0, 0, 0x8000000000000005,
    0, 0, 0x7fffffffffffffff,
    0, 0, -1,
    0, 0, 1,
    0, 0, -6,
};
#endif

#if defined ALL
// From the sketch offset_against_constant.
NOINLINE int32_t relations_44763062(int64_t x) {
  int64_t s = x - -5;
  return s == 9;
}
static const uint64_t relations_44763062_inputs[] = {
    0, 0, 0,
    0, 0, -9,
    0, 0, -1,
    0, 0, -6,
    0, 0, -5,
    0, 0, 0x7ffffffffffffffa,
    0, 0, -4,
    0, 0, 0x8000000000000000,
    0, 0, 5,
    1, 0, 4,
    0, 0, 3,
    0, 0, -2561,
};
#endif

#if defined ALL
// From the sketch offset_against_constant.
NOINLINE int32_t relations_60911648(int8_t x) {
  int32_t t = x - 5;
  int8_t s = t;
  return s >= 9;
}
static const uint64_t relations_60911648_inputs[] = {
    0, 0, 9,
    1, 0, -127,
    0, 0, 0,
    0, 0, 5,
    0, 0, 4,
    1, 0, 14,
    0, 0, 6,
    0, 0, 1,
    0, 0, -1,
    1, 0, 127,
    0, 0, -42,
    1, 0, 15,
};
#endif

#if defined ALL
// From the sketch offset_against_constant.
NOINLINE int32_t relations_73562415(int32_t x) {
  int32_t t = x - 5;
  int32_t s = t;
  return s >= 9;
}
static const uint64_t relations_73562415_inputs[] = {
    0, 0, 7,
    0, 0, -26,
    1, 0, 24,
    0, 0, 5,
    0, 0, -31,
    0, 0, 6,
    0, 0, 4,
    0, 0, 0xffffffff80000005,
    0, 0, 0,
    0, 0, -1,
    1, 0, 0x7fffffff,
    0, 0, 13,
};
#endif

#if defined ALL
// From the sketch offset_against_constant.
NOINLINE int32_t relations_7519192(int64_t x) {
  int64_t s = x - 5;
  return s == -9;
}
static const uint64_t relations_7519192_inputs[] = {
    0, 0, 0,
    0, 0, 9,
    0, 0, -5,
    0, 0, 4,
    0, 0, 5,
    0, 0, 6,
    0, 0, 0x8000000000000005,
    1, 0, -4,
    0, 0, 30,
    0, 0, -1,
    0, 0, 0x7fffffffffffffff,
    0, 0, 159,
};
#endif

#if defined ALL
// From the sketch offset_against_constant.
NOINLINE int32_t relations_97667339(int32_t x) {
  int32_t t = x - 5;
  int32_t s = t;
  return s >= -0x7ffffffe;
}
static const uint64_t relations_97667339_inputs[] = {
    1, 0, 0xffffffffd3664387,
    1, 0, 0x7ffffffe,
    1, 0, 5,
    0, 0, 0xffffffff80000006,
    1, 0, 0x7fffffff,
    1, 0, 4,
    0, 0, 0xffffffff80000005,
    1, 0, 6,
    1, 0, 1,
    1, 0, -1,
    1, 0, 0,
    1, 0, 0xffffffff80000007,
};
#endif

#if defined ALL
// From the sketch one_bit_set.
NOINLINE int32_t relations_56515293(uint32_t x) {
  return (x & 12) != 12;
}
static const uint64_t relations_56515293_inputs[] = {
    1, 0, 2,
    0, 0, 0x1fffbfff,
    1, 0, 0xf4dabd0b,
    1, 0, 0xe0004000,
    1, 0, 1,
    1, 0, 0,
    1, 0, 0x80000000,
    0, 0, 0xffffffff,
    0, 0, 0x7fffffff,
    1, 0, 4,
    1, 0, 0x3f1a2f22,
    1, 0, 6,
};
#endif

#if defined ALL
// From the sketch one_bit_set.
NOINLINE int32_t relations_61241342(int32_t x) {
  return (x & INT32_MIN) != INT32_MIN;
}
static const uint64_t relations_61241342_inputs[] = {
    1, 0, 5,
    0, 0, 0xffffffff80000000,
    1, 0, 0x7fffffff,
    1, 0, 0,
    0, 0, -1,
    0, 0, -2,
    0, 0, 0xffffffff9e192607,
    1, 0, 8,
    1, 0, 1,
    1, 0, 0x33da2465,
    1, 0, 2,
    0, 0, 0xffffffff80000001,
};
#endif

#if defined ALL
// From the sketch one_bit_set.
NOINLINE int32_t relations_62287563(uint32_t x) {
  uint32_t t = x & 8;
  return t == 4;
}
static const uint64_t relations_62287563_inputs[] = {
    0, 0, 0,
    0, 0, 8,
    0, 0, 1,
    0, 0, 0x8a8aac35,
    0, 0, 0x80000000,
    0, 0, 31,
    0, 0, 0xffffffff,
    0, 0, 0x7fffffff,
    0, 0, 0xfffffffe,
    0, 0, 38,
    0, 0, 9,
    0, 0, 0xffffffe1,
};
#endif

#if defined ALL
// From the sketch one_bit_set.
NOINLINE int32_t relations_79863492(int32_t x) {
  return (x & 8) != 8;
}
static const uint64_t relations_79863492_inputs[] = {
    1, 0, -64,
    0, 0, 8,
    1, 0, 7,
    0, 0, 0x7fffffff,
    0, 0, -7,
    1, 0, 1,
    1, 0, 0xffffffff80000000,
    1, 0, 0,
    0, 0, -1,
    0, 0, 65534,
    0, 0, 65535,
    0, 0, 0xffffffffd764a5ab,
};
#endif

#if defined ALL
// From the sketch order_and_limit.
NOINLINE int32_t relations_33227112(int32_t x, int32_t y) {
  bool a = x <= y;
  bool b = y == INT32_MIN;
  return a | b;
}
static const uint64_t relations_33227112_inputs[] = {
    0, 0, 0x7fffffff, 0x7ffffffe,
    1, 0, 0xffffffff80000000, 0xffffffff80000000,
    0, 0, 0xffffffffe97b13c5, 0xffffffff80000001,
    0, 0, 129, -1,
    1, 0, 0, 0x7fffffff,
    1, 0, 8, 9,
    1, 0, 0xffffffffe97b13c5, 0,
    0, 0, -1, -2,
    1, 0, 0xffffffff80000080, -1,
    1, 0, 130, 130,
    1, 0, 0xffffffff80000000, 0xffffffff80000001,
    0, 0, 129, 5,
};
#endif

#if defined ALL
// From the sketch order_and_limit.
NOINLINE int32_t relations_38236519(uint32_t x, uint32_t y) {
  bool a = x <= y;
  bool b = x == 0u;
  int32_t t = a & b;
  return t;
}
static const uint64_t relations_38236519_inputs[] = {
    0, 0, 0xfffffffe, 0,
    1, 0, 0, 4,
    0, 0, 142, 0xffffffff,
    0, 0, 1, 2,
    0, 0, 141, 141,
    0, 0, 0xffffff71, 0xffffff72,
    0, 0, 0xffffffff, 1,
    0, 0, 0x7fffffff, 0xd1c9ab13,
    1, 0, 0, 0,
    0, 0, 2, 0x7fffffff,
    0, 0, 1, 0,
    0, 0, 0x80000000, 2,
};
#endif

#if defined ALL
// From the sketch order_and_limit.
NOINLINE int32_t relations_51157725(uint64_t x, uint64_t y) {
  bool a = x < y;
  bool b = x != 0xfffffffffffffffeull;
  return a | b;
}
static const uint64_t relations_51157725_inputs[] = {
    1, 0, 0x200000000000, 2,
    0, 0, -2, -3,
    1, 0, 1, 5,
    1, 0, -1, -1,
    1, 0, 0, 1,
    1, 0, 0x803b9de6a25b9613, 0x83c082c7086df324,
    1, 0, 7, 0xa2ed9fc00afa4d97,
    1, 0, 0x8000000000000000, 0x52095800520995bd,
    1, 0, 2, 0x8000000000000000,
    1, 0, 1, 0,
    1, 0, -3, 4,
    1, 0, 2, 2,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch overflow_of_widened_operand.
NOINLINE int32_t relations_17339043(int16_t x, int32_t y) {
  int64_t a = x;
  return __builtin_sub_overflow(y, a, &(int64_t){0});
}
static const uint64_t relations_17339043_inputs[] = {
    0, 0, 1, 0,
    0, 0, 9, 0x371a56a5,
    0, 0, -32768, 2,
    0, 0, -32767, -65536,
    0, 0, 2, 1,
    0, 0, -1, -65535,
    0, 0, 0, 65535,
    0, 0, -3, 0x7fffffff,
    0, 0, 32767, 65536,
    0, 0, -32768, 0xffffffff80000000,
    0, 0, -23266, 65535,
    0, 0, -1, 8,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch overflow_of_widened_operand.
NOINLINE int32_t relations_50203706(uint32_t x, uint32_t y) {
  uint32_t a = x;
  return __builtin_add_overflow(y, a, &(int32_t){0});
}
static const uint64_t relations_50203706_inputs[] = {
    1, 0, 32767, 0xfffffffe,
    0, 0, 32766, 32766,
    0, 0, 0, 32767,
    1, 0, 0xffff8002, 0xffff8001,
    1, 0, 0xcf740779, 1,
    1, 0, 0x7fffffff, 6,
    0, 0, 1, 9,
    1, 0, 0x80000000, 32766,
    1, 0, 0xffffffff, 0xffff8001,
    1, 0, 32766, 0x80000000,
    1, 0, 32768, 0xffffffff,
    0, 0, 32767, 32766,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch overflow_of_widened_operand.
NOINLINE int32_t relations_63675417(int32_t x, int32_t y) {
  uint64_t a = x;
  return __builtin_sub_overflow(y, a, &(uint32_t){0});
}
static const uint64_t relations_63675417_inputs[] = {
    1, 0, -32769, 32768,
    0, 0, 32768, 32769,
    1, 0, 0, -2,
    1, 0, 0x7fffffff, 0xffffffff80000000,
    1, 0, 0xffffffffa69f6432, 0xffffffffa69f6431,
    1, 0, 0xffffffff80000000, 32769,
    0, 0, 5, 32768,
    1, 0, -32768, 0x7fffffff,
    1, 0, -32768, 32768,
    1, 0, 32768, -32767,
    1, 0, 32768, 0xffffffff80000000,
    1, 0, 0x160a3f6b, 0x160a3f6a,
};
#endif

#if defined ALL
// From the sketch pointer_sum_equals_pointer.
NOINLINE int32_t relations_46958466(uint32_t *p, int64_t i) {
  uint32_t *q = p + 4;
  return q + i != q;
}
static const uint64_t relations_46958466_inputs[] = {
    0xfd19be2613997348, 64, 1, 0,
    0x2d3113babd15d841, 71, 2, -1,
    0x75c5c227547fea84, 86, 2, -2,
    0x40427d81fec317d4, 47, 1, 2,
    0x7cff98d6a46cd152, 18, 1, 1,
    0x65614e19442b2bcd, 118, 0, 3,
    0xec9065185ccb0256, 175, 3, -1,
    0xe67019f2409fdf1e, 122, 2, -1,
    0xcf7ee149d7de3803, 42, 0, 0,
    0x97bcd714b71ffa16, 14, 2, -1,
    0x42be740a0e780d60, 84, 0, 2,
    0x5a4863e74792f6fa, 197, 0, -1,
};
static const uint64_t relations_46958466_palette[] = {3, 0x7fffffff, 0, 0, 0, 0, 0, 1};
static const struct Array relations_46958466_arrays[] = {{a16_u32, 16, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch pointer_sum_equals_pointer.
NOINLINE int32_t relations_83729719(int32_t *p, int64_t i) {
  int32_t *q = p + 4;
  return q + i >= q;
}
static const uint64_t relations_83729719_inputs[] = {
    0x236df9f590253913, 128, 3, 2,
    0xa092fed78780f1c2, 97, 1, -2,
    0x900d85c7d562b27b, 72, 1, 3,
    0x3343eed5356edc1e, 233, 1, 0,
    0x27a2a42dec58b013, 165, 3, 1,
    0xc9ccc175a333dcc2, 130, 1, -1,
    0x236df9f590253913, 128, 0, 3,
    0x4a9cb195b8d58771, 14, 2, 1,
    0x3836d8f752c47d6a, 30, 1, 1,
    31, 236, 1, 2,
    0x7a0476137382383f, 67, 0, 3,
    0x996d83862a36ef04, 43, 0, 0,
};
static const uint64_t relations_83729719_palette[] = {0x7fffffff, 0xffffffff80000001, 0xffffffff, 0, 9, 2, 0xffffffff, 0x8000000000000000};
static const struct Array relations_83729719_arrays[] = {{a16_i32, 16, I32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch pointer_sum_equals_pointer.
NOINLINE int32_t relations_88009016(int32_t *p, int32_t i) {
  int32_t *q = p + 4;
  return q + 1 != q;
}
static const uint64_t relations_88009016_inputs[] = {
    0x51068044f435147d, 55, 3, 3,
    0x4e1ad4e7a39bba27, 98, 1, -1,
    0x8baf2ea166d0dac8, 33, 3, 1,
    0x2ef7c5577754895f, 122, 0, 3,
    0x4c0c2e58fa743daa, 54, 3, -1,
    0x2f0f7ce704d73b19, 79, 1, 2,
    0x9650518c0632b0f6, 53, 1, 2,
    0x33c1a847df869234, 184, 3, -2,
    0x4a7835e801537983, 215, 0, 3,
    0xdfef881c6c02da52, 210, 1, 3,
    0xbf348ddee792b1e7, 46, 2, -2,
    0xb7de044c8f10bc8f, 178, 2, -2,
};
static const uint64_t relations_88009016_palette[] = {0x80000000, 0x68f1eefe, -8, 3, 64, 0x7fffffff, 7, -1};
static const struct Array relations_88009016_arrays[] = {{a16_i32, 16, I32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch predecessor_in_lower_half.
NOINLINE int32_t relations_18921414(uint32_t x) {
  uint32_t d = x - 1;
  return d <= 0x7ffffffeu;
}
static const uint64_t relations_18921414_inputs[] = {
    1, 0, 1,
    0, 0, 0,
    1, 0, 9,
    1, 0, 2,
    0, 0, 0x80000000,
    0, 0, 0x97a2ddc7,
    0, 0, 0x80000002,
    1, 0, 0x7ffffffe,
    1, 0, 0x7fffffff,
    0, 0, 0x80000001,
    0, 0, 0xffffffff,
    1, 0, 3,
};
#endif

#if defined ALL
// From the sketch predecessor_in_lower_half.
NOINLINE int32_t relations_25110985(uint64_t x) {
  uint64_t d = x - 2;
  return d > 0x7ffffffffffffffeull;
}
static const uint64_t relations_25110985_inputs[] = {
    1, 0, 0,
    0, 0, 0x80000000,
    1, 0, 1,
    0, 0, 0x7fffffffffffffff,
    0, 0, 2,
    1, 0, 0x8000000000000001,
    0, 0, 3,
    1, 0, -1,
    0, 0, 0x8000000000000000,
    1, 0, 0x8000000000000006,
    0, 0, 0x7ffffffffffffff9,
    0, 0, 8,
};
#endif

#if defined ALL
// From the sketch predecessor_in_lower_half.
NOINLINE int32_t relations_36527868(int32_t x) {
  int32_t d = x - 1;
  return d > 0x7ffffffe;
}
static const uint64_t relations_36527868_inputs[] = {
    0, 0, 4,
    0, 0, -3,
    0, 0, 1,
    0, 0, 0x7fffffff,
    0, 0, 0,
    0, 0, -196,
    0, 0, 2,
    0, 0, 0xffffffff80000001,
    0, 0, 3,
    0, 0, 0x7ffffffe,
    0, 0, 0x3ab85e2a,
    0, 0, 0xffffffff895bbce5,
};
#endif

#if defined ALL
// From the sketch predecessor_in_lower_half.
NOINLINE int32_t relations_37649375(uint8_t x) {
  int32_t t = x - 1;
  uint8_t d = t;
  uint8_t t2 = (uint8_t)126;
  int32_t t3 = d > t2;
  return t3;
}
static const uint64_t relations_37649375_inputs[] = {
    0, 0, 1,
    1, 0, 0,
    0, 0, 126,
    0, 0, 5,
    0, 0, 2,
    1, 0, 128,
    1, 0, 253,
    1, 0, 254,
    0, 0, 127,
    1, 0, 255,
    1, 0, 129,
    0, 0, 4,
};
#endif

#if defined ALL
// From the sketch predecessor_in_lower_half.
NOINLINE int32_t relations_40612595(uint64_t x) {
  uint64_t d = x - 1;
  return d > 0x7fffffffffffffffull;
}
static const uint64_t relations_40612595_inputs[] = {
    0, 0, 0x7fffffffffffffff,
    1, 0, 0,
    0, 0, 2,
    0, 0, 1,
    0, 0, 0x8000000000000000,
    1, 0, 0xec8db51b5b5c9291,
    1, 0, 0xf44ff5fc3f5ca20e,
    0, 0, 8,
    0, 0, 3,
    1, 0, -1,
    0, 0, 9,
    0, 0, 0x788077d366516f23,
};
#endif

#if defined ALL
// From the sketch product_against_constant.
NOINLINE int32_t relations_48942701(int64_t x) {
  return x * 12 != 84ll;
}
static const uint64_t relations_48942701_inputs[] = {
    1, 0, 143,
    1, 0, -2,
    1, 0, 2,
    1, 0, 13,
    1, 0, -1,
    1, 0, 11,
    1, 0, -145,
    1, 0, 12,
    1, 0, 144,
    1, 0, 84,
    1, 0, 4096,
    1, 0, 6,
};
#endif

#if defined ALL
// From the sketch product_against_constant.
NOINLINE int32_t relations_81872884(int32_t x) {
  int32_t t = x * 3 != 84;
  return t;
}
static const uint64_t relations_81872884_inputs[] = {
    1, 0, -252,
    1, 0, 85,
    1, 0, 4,
    1, 0, 0,
    1, 0, -133,
    1, 0, 2,
    1, 0, 1,
    1, 0, 3,
    1, 0, 7139,
    1, 0, 84,
    1, 0, 252,
    1, 0, 133,
};
#endif

// From the sketch product_against_constant.
NOINLINE int32_t relations_96852311(int32_t x) {
  return x * 3 != 85;
}
static const uint64_t relations_96852311_inputs[] = {
    1, 0, 85,
    1, 0, 0xffffffffdfd3272a,
    1, 0, 0,
    1, 0, 2,
    1, 0, -1,
    1, 0, 4,
    1, 0, -3,
    1, 0, 3,
    1, 0, 1,
    1, 0, 84,
    1, 0, 7224,
    1, 0, 340,
};

#if defined ALL
// From the sketch product_against_constant.
NOINLINE int32_t relations_97374926(uint32_t x) {
  int32_t t = x * 3 != 84u;
  return t;
}
static const uint64_t relations_97374926_inputs[] = {
    1, 0, 0x7fffffff,
    1, 0, 0,
    1, 0, 8,
    1, 0, 0xfffffffe,
    1, 0, 0x8a8052ef,
    1, 0, 3,
    1, 0, 0x80000000,
    1, 0, 0xffffffff,
    1, 0, 1,
    1, 0, 4,
    1, 0, 2,
    1, 0, 0x3ffff800,
};
#endif

#if defined ALL
// From the sketch product_against_zero.
NOINLINE int32_t relations_67999112(int64_t x) {
  int32_t t = (int64_t)(x * 6) >= 0;
  return t;
}
static const uint64_t relations_67999112_inputs[] = {
    1, 0, 6,
    0, 0, 0xfcf8d5639a99b5f0,
    1, 0, 0,
    1, 0, 9,
    1, 0, 7,
    1, 0, 1,
    1, 0, 5,
    0, 0, -1,
    0, 0, 0xfcf8d5641a99b5ef,
    1, 0, 64,
    1, 0, 8,
    1, 0, 63,
};
#endif

#if defined ALL
// From the sketch product_against_zero.
NOINLINE int32_t relations_75223070(int32_t x) {
  return x * -3 >= 0;
}
static const uint64_t relations_75223070_inputs[] = {
    1, 0, -1,
    0, 0, 1,
    1, 0, 0,
    1, 0, 0xffffffffd9ed3b30,
    0, 0, 2,
    1, 0, -3,
    0, 0, 2049,
    1, 0, -4,
    1, 0, -2,
    0, 0, 7,
    0, 0, 0x9d27a6d,
    0, 0, 4,
};
#endif

#if defined ALL
// From the sketch product_against_zero.
NOINLINE int32_t relations_79602705(int32_t x) {
  int32_t t = x * 3;
  int32_t t2 = t >= 0;
  return t2;
}
static const uint64_t relations_79602705_inputs[] = {
    1, 0, 4,
    0, 0, -2,
    1, 0, 0,
    1, 0, 5,
    0, 0, -1,
    1, 0, 2,
    1, 0, 1,
    1, 0, 3,
    0, 0, -17,
    1, 0, 8,
    1, 0, 9,
    1, 0, 7,
};
#endif

#if defined ALL
// From the sketch product_against_zero.
NOINLINE int32_t relations_95096619(uint32_t x) {
  int32_t t = x * 3 <= 0;
  return t;
}
static const uint64_t relations_95096619_inputs[] = {
    0, 0, 9,
    1, 0, 0,
    0, 0, 0xffffffff,
    0, 0, 2,
    0, 0, 0xfffffffe,
    0, 0, 0x80000000,
    0, 0, 1,
    0, 0, 0x7fffffff,
    0, 0, 0xa75c7401,
    0, 0, 4,
    0, 0, 3,
    0, 0, 6,
};
#endif

// From the sketch product_overflow_by_high_half.
NOINLINE int32_t relations_17956867(uint16_t x, uint16_t y) {
  return ((uint32_t)x * (uint32_t)y) >> 16 != 0;
}
static const uint64_t relations_17956867_inputs[] = {
    0, 0, 0, 0,
    1, 0, 3, 65535,
    1, 0, 65534, 32768,
    0, 0, 1, 1,
    1, 0, 32767, 3,
    1, 0, 65535, 65534,
    1, 0, 65521, 65521,
    0, 0, 3, 4,
    0, 0, 4, 0,
    0, 0, 1, 0,
    1, 0, 65535, 32767,
    1, 0, 32768, 9,
};

#if defined ALL
// From the sketch product_overflow_by_high_half.
NOINLINE int32_t relations_26153228(uint32_t x, uint32_t y) {
  return ((uint64_t)x * (uint64_t)y) >> 32 != 0;
}
static const uint64_t relations_26153228_inputs[] = {
    0, 0, 0, 0,
    1, 0, 3, 0xffffffff,
    1, 0, 0xfffffffe, 0x80000000,
    0, 0, 1, 1,
    1, 0, 0x7fffffff, 3,
    1, 0, 0xffffffff, 0xfffffffe,
    1, 0, 0xffffffe1, 0xffffffe1,
    0, 0, 3, 4,
    1, 0, 0x80000000, 0x7fffffff,
    0, 0, 4, 0,
    0, 0, 1, 0,
    0, 0, 0, 1,
};
#endif

#if defined ALL
// From the sketch product_overflow_by_high_half.
NOINLINE int32_t relations_37683624(uint32_t x, int32_t y) {
  return ((uint64_t)x * (uint64_t)y) >> 32 != 0;
}
static const uint64_t relations_37683624_inputs[] = {
    0, 0, 0, 0,
    1, 0, 3, -1,
    1, 0, 0xfffffffe, 31,
    0, 0, 1, 1,
    1, 0, 0xffffffe1, 2,
    1, 0, 0xffffffff, -2,
    1, 0, 0x80000000, 0x7fffffff,
    1, 0, 0x7fffffff, 0xffffffff80000001,
    1, 0, 32, 0xffffffff80000000,
    0, 0, 0, 1,
    0, 0, 1, 0,
    1, 0, 0xffffffff, 0x7fffffff,
};
#endif

#if defined ALL
// From the sketch product_overflow_by_high_half.
NOINLINE int32_t relations_4545572(int32_t x, int32_t y) {
  return ((int64_t)x * (int64_t)y) >> 32 != 0;
}
static const uint64_t relations_4545572_inputs[] = {
    0, 0, 0, 0,
    1, 0, 3, -1,
    1, 0, 0x7ffffffe, 0x7fffffff,
    1, 0, 0xffffffffa5073827, 0x3d5ba344,
    1, 0, 0x7fffffff, 3,
    0, 0, 1, 1,
    1, 0, 0xffffffff80000000, 0xffffffff8000000b,
    1, 0, 0xffffffff80000021, 0xffffffff80000000,
    0, 0, 0, -32,
    0, 0, 0xffffffffc292597a, 0,
    0, 0, 1, 0,
    1, 0, 0x25073825, 0x3d5ba344,
};
#endif

#if defined ALL
// From the sketch product_overflow_by_high_half.
NOINLINE int32_t relations_58689931(uint32_t x, uint32_t y) {
  return ((uint64_t)x * (uint64_t)y) >> 33 != 0;
}
static const uint64_t relations_58689931_inputs[] = {
    0, 0, 0, 0,
    1, 0, 3, 0xffffffff,
    1, 0, 0xfffffffe, 32,
    0, 0, 1, 1,
    1, 0, 0xffffffff, 0xfffffffe,
    0, 0, 32, 33,
    1, 0, 0xffffffff, 0xfffffffd,
    0, 0, 0x80000001, 0,
    1, 0, 0x80000000, 0x7fffffff,
    0, 0, 1, 0,
    1, 0, 0xfffffffe, 0x80000000,
    0, 0, 0x7fffffff, 3,
};
#endif

#if defined ALL
// From the sketch product_overflow_by_high_half.
NOINLINE int32_t relations_58909369(uint32_t x, uint32_t y) {
  return ((int64_t)x * (int64_t)y) >> 32 != 0;
}
static const uint64_t relations_58909369_inputs[] = {
    0, 0, 0, 0,
    1, 0, 3, 0xffffffff,
    1, 0, 0xffffffa4, 2,
    0, 0, 1, 1,
    1, 0, 0x96a1e3c9, 0x96a1e3c8,
    1, 0, 0xffffffff, 0x7fffffff,
    1, 0, 0x80000000, 9,
    1, 0, 32, 0x80000000,
    0, 0, 0, 1,
    0, 0, 1, 0,
    1, 0, 0x7fffffff, 3,
    0, 0, 0xc292597a, 0,
};
#endif

#if defined ALL && defined __SIZEOF_INT128__
// From the sketch product_overflow_by_high_half.
NOINLINE int32_t relations_64983990(uint64_t x, uint64_t y) {
  return ((unsigned __int128)x * (unsigned __int128)y) >> 64 != 0;
}
static const uint64_t relations_64983990_inputs[] = {
    1, 0, -1, 0x418004b4636a1bfe,
    0, 0, 1, 0,
    1, 0, -2, -2,
    0, 0, 3, 4159,
    1, 0, -133, -133,
    0, 0, 0x8000000000000000, 1,
    0, 0, 0, 0,
    0, 0, 62, 0,
    1, 0, -2, -1,
    1, 0, -2, 2,
    0, 0, 1, 1,
    0, 0, 4160, 4159,
};
#endif

// From the sketch product_overflow_by_high_half.
NOINLINE int32_t relations_76210205(uint32_t x, uint32_t y) {
  return ((uint64_t)x * (uint64_t)y) >> 31 != 0;
}
static const uint64_t relations_76210205_inputs[] = {
    0, 0, 0, 0,
    1, 0, 3, 0xffffffff,
    1, 0, 0xfffffffe, 1,
    1, 0, 0xffffffff, 0xfffffffe,
    0, 0, 1, 2,
    0, 0, 30, 31,
    1, 0, 0xffffffff, 0xfffffffd,
    0, 0, 0x80000001, 0,
    1, 0, 0x7fffffff, 0x80000000,
    1, 0, 0x80000000, 0x7fffffff,
    0, 0, 1, 0,
    0, 0, 0, 0x80000001,
};

#if defined ALL
// From the sketch product_overflow_by_high_half.
NOINLINE int32_t relations_76416062(uint32_t x, uint32_t y) {
  uint32_t t = (uint32_t)x;
  uint32_t t2 = (uint32_t)y;
  uint32_t t3 = t * t2;
  uint32_t t4 = t3 >> 0;
  int32_t t5 = t4 == 0;
  return t5;
}
static const uint64_t relations_76416062_inputs[] = {
    0, 0, 1, 5,
    1, 0, 128, 0,
    0, 0, 0xffffffff, 0xffffffff,
    0, 0, 0x80000000, 0x7fffffff,
    0, 0, 129, 130,
    0, 0, 0xead3c3d1, 0xa66f32fc,
    0, 0, 0xa0ac9d8c, 0xffffff7f,
    0, 0, 0x7fffffff, 0xffffffff,
    1, 0, 0, 0,
    0, 0, 1, 0xffffffff,
    0, 0, 0x80000001, 0xffffffff,
    0, 0, 0xffffffff, 0x80000000,
};
#endif

#if defined ALL
// From the sketch product_overflow_by_high_half.
NOINLINE int32_t relations_98878490(uint32_t x, uint32_t y) {
  uint64_t t = (uint64_t)x;
  uint64_t t2 = (uint64_t)y;
  uint64_t t3 = (t * t2) >> 32;
  return t3 != 0;
}
static const uint64_t relations_98878490_inputs[] = {
    1, 0, 0x80000000, 4,
    0, 0, 0, 0xffffffff,
    1, 0, 0x2010809b, 0x2010809b,
    0, 0, 1, 0,
    0, 0, 2, 1,
    1, 0, 0xfff00000, 0xfffffffe,
    1, 0, 4, 0x7489a103,
    1, 0, 0xc676f363, 0xe0f7260f,
    0, 0, 0xffffffff, 0,
    0, 0, 33, 34,
    1, 0, 0x7fffffff, 0xffffffff,
    0, 0, 2, 0x7fffffff,
};
#endif

#if defined ALL
// From the sketch product_overflow_by_quotient.
NOINLINE int32_t relations_54943986(uint32_t x, uint32_t y) {
  return 0xffffffffu / y >= x;
}
static const uint64_t relations_54943986_inputs[] = {
    0, 0, 0xffffffff, 0xfe000000,
    1, 0, 0, 0x7fffffff,
    1, 0, 0x7ffffffe, 2,
    0, 0, 0x4682183d, 0x4682183d,
    1, 0, 0x7fffffff, 1,
    1, 0, 0, 0xfffffffd,
    0, 0, 0x80000006, 0xffffffff,
    1, 0, 1, 0xfffffffe,
    0, 0, 2, 0xfffffffe,
    0, 0, 0x80000000, 7,
    0, 0, 0x8403229f, 0x40322a0,
    1, 0, 0x24924924, 7,
};
#endif

#if defined ALL
// From the sketch product_overflow_by_quotient.
NOINLINE int32_t relations_5695878(int32_t x, int32_t y) {
  return -1 / y >= x;
}
static const uint64_t relations_5695878_inputs[] = {
    0, 0, 0x2000000, 0x1ffffff,
    1, 0, 0xffffffffab67cd34, -1,
    0, 0, 0, 1,
    1, 0, -1, 0xffffffffd08960ed,
    0, 0, 1, 0x2000000,
    0, 0, 0x7fffffff, 0x7fffffff,
    1, 0, 0xffffffff80000000, 1,
    0, 0, 0x7e000003, -2,
    1, 0, 0xffffffff82000001, 0xffffffff80000000,
    0, 0, 0x7f389de, 1,
    1, 0, 0, 0x1ffffff,
    0, 0, 0x7fffffff, -1,
};
#endif

#if defined ALL
// From the sketch product_overflow_by_quotient.
NOINLINE int32_t relations_92576612(uint64_t x, uint64_t y) {
  return 0xffffffffffffffffull / y < x;
}
static const uint64_t relations_92576612_inputs[] = {
    0, 0, 2, 7,
    1, 0, -2, -1,
    1, 0, 0x1fffffffffffffff, 0x2000000000000000,
    0, 0, 0, -2,
    0, 0, 1, 1,
    1, 0, -1, 0x7fffffffffffffff,
    1, 0, 0xed936c71f555b2d3, 0xed936c71f555b2d3,
    1, 0, 2, -1,
    0, 0, 8, 0x1fffffffffffffff,
    1, 0, 8, 0x2000000000000001,
    1, 0, 0x2000000000000000, -1,
    1, 0, 0x2000000000000000, -2,
};
#endif

#if defined ALL
// From the sketch product_overflow_by_quotient.
NOINLINE int32_t relations_95807339(uint32_t x, uint32_t y) {
  return 0xfffffffeu / y >= x;
}
static const uint64_t relations_95807339_inputs[] = {
    1, 0, 1, 0xfe000000,
    0, 0, 0x2000000, 0x2000001,
    1, 0, 0x7fffffff, 1,
    0, 0, 0x80000002, 0xffffffff,
    1, 0, 0, 0xfffffffd,
    1, 0, 1, 0x55555556,
    1, 0, 0x7fffffff, 2,
    0, 0, 0x2000001, 0x80000000,
    0, 0, 0xfffffffe, 0x7fffffff,
    0, 0, 0x80000000, 7,
    0, 0, 0xfffffffd, 0xfffffffe,
    0, 0, 2, 0x8200f9e1,
};
#endif

#if defined ALL
// From the sketch products_equal.
NOINLINE int32_t relations_17588268(uint32_t x, uint32_t y, uint32_t k) {
  uint32_t z = x ^ INT32_MIN;
  return x * 3 == z * 3;
}
static const uint64_t relations_17588268_inputs[] = {
    0, 0, 0x80000000, 3, 1,
    0, 0, 4, 0xfffffffe, -2,
    0, 0, 0xffffffff, 0xffffffff, 2,
    0, 0, 3, 3, 0,
    0, 0, 0x8001fffe, 10, -2,
    0, 0, 0x80000003, 3, 1,
    0, 0, 2, 0xffffffff, 1,
    0, 0, 0x80000000, 0x80000001, -2,
    0, 0, 8, 2, 8,
    0, 0, 0x1ffff, 10, -2,
    0, 0, 0xd16fd446, 0xe10ebe93, 0,
    0, 0, 8, 2, 1,
};
#endif

#if defined ALL
// From the sketch products_equal.
NOINLINE int32_t relations_68678159(int64_t x, int64_t y, int64_t k) {
  int64_t z = y;
  return x * 4 != z * 4;
}
static const uint64_t relations_68678159_inputs[] = {
    0, 0, 16, 16, 3,
    1, 0, 0, 0xeb996afe71a94d10, 0,
    1, 0, 0xed8fa11c1a84855a, 5, 1,
    1, 0, 5, 1, 1,
    0, 0, 0, 0, 3,
    1, 0, -19, -1, -2,
    1, 0, 1, 0xffffffff7ffffff1, 3,
    1, 0, 1, 4, -2,
    1, 0, -1, 0x7ffffffffff, 8,
    1, 0, 15, 3, -1,
    1, 0, 0, 16, 3,
    1, 0, 4, -16, -1,
};
#endif

#if defined ALL
// From the sketch products_equal.
NOINLINE int32_t relations_90137494(int32_t x, int32_t y, int32_t k) {
  int32_t z = y;
  return x * 3 == z * 3;
}
static const uint64_t relations_90137494_inputs[] = {
    0, 0, 1, 3, 2,
    1, 0, 4, 4, 3,
    0, 0, -3, -4, -1,
    0, 0, 5, 0, 2,
    0, 0, 0, 1, -2,
    0, 0, -2, 0xffffffffde633827, 0,
    0, 0, -17, 7, 3,
    1, 0, 0, 0, -1,
    0, 0, 2, 1, -1,
    0, 0, 0x2248dd0a, 2, -1,
    0, 0, -1, -2, 8,
    0, 0, 17, -14, 3,
};
#endif

#if defined ALL
// From the sketch products_ordered.
NOINLINE int32_t relations_26269676(int64_t x, int64_t y, int64_t k) {
  return x * k >= y * k;
}
static const uint64_t relations_26269676_inputs[] = {
    1, 0, 0xff80000000000000, 0xff80000000000001, -2,
    0, 0, -1, 0x7fffffffffffff, 3,
    1, 0, 0x8000000000000000, 0x80000000000000, 0,
    0, 0, 0x80000000000001, 0x7fffffffffffffff, 1,
    1, 0, 8, 0x80000000000001, -1,
    1, 0, 0x80000000000000, -2, 8,
    1, 0, -2, 0, -1,
    1, 0, 0x7fffffffffffffff, 0x7fffffffffffff, 0,
    1, 0, -3, -3, 3,
    1, 0, 0, 0x7fffffffffffff, 0,
    1, 0, -1, 0xff80000000000000, 0,
    1, 0, 0x7fffffffffffff, -1, 8,
};
#endif

#if defined ALL
// From the sketch products_ordered.
NOINLINE int32_t relations_3414790(int64_t x, int64_t y, int64_t k) {
  return x * (k & 7) >= y * (k & 7);
}
static const uint64_t relations_3414790_inputs[] = {
    0, 0, -50, 49, 3,
    1, 0, 0x80000000000000, 0x7fffffffffffffff, 0,
    0, 0, 0x8000000000000000, -8, 1,
    1, 0, 7, 1, -2,
    1, 0, 1, 1, 1,
    0, 0, 0x80000005, 0x80000000000000, -1,
    1, 0, 50, -1, -2,
    1, 0, -1, -2, 1,
    1, 0, 49, 49, 2,
    1, 0, 1, 1, 0,
    0, 0, 0x8000000000000003, 1, 1,
    1, 0, 0, 49, 0,
};
#endif

#if defined ALL
// From the sketch products_ordered.
NOINLINE int32_t relations_43065315(int64_t x, int64_t y, int64_t k) {
  return x * 3 >= y * 3;
}
static const uint64_t relations_43065315_inputs[] = {
    0, 0, -10, 9, 3,
    1, 0, 10, -1, -2,
    1, 0, 3, 2, -2,
    1, 0, 1, 1, 1,
    0, 0, 0, 9, 0,
    0, 0, -9, 4, -2,
    0, 0, 2, 0x80000000000000, -1,
    1, 0, 1, -2, 1,
    1, 0, 1, 0, 0,
    1, 0, 0x217835681172f0bd, 3, -2,
    1, 0, 11, 0xffffffff80000009, -2,
    1, 0, 9, 9, 2,
};
#endif

// From the sketch products_ordered.
NOINLINE int32_t relations_68884694(int64_t x, int64_t y, int64_t k) {
  return x * (k | 1) >= y * (k | 1);
}
static const uint64_t relations_68884694_inputs[] = {
    0, 0, -3, 2, 3,
    1, 0, 1, 3, -2,
    0, 0, 0x80000000000000, 0x7fffffffffffffff, 0,
    0, 0, 0x8000000000000000, -2, 1,
    1, 0, 0x8000000000000006, -1, -2,
    1, 0, 5, -2, 8,
    1, 0, 0, 0x80000000000000, -1,
    0, 0, 1, 2, 0,
    0, 0, 1, 0, -1,
    1, 0, 2, 1, 1,
    1, 0, 0x7fffffffffffffff, 0x7fffffffffffffff, 0,
    0, 0, 1, 0x8000000000000003, -2,
};

#if defined ALL
// From the sketch products_ordered.
NOINLINE int32_t relations_71982709(int32_t x, int32_t y, int32_t k) {
  return x * 3 >= y * 3;
}
static const uint64_t relations_71982709_inputs[] = {
    0, 0, 0, 23, 2,
    1, 0, 12, -2, -1,
    0, 0, 3, 4, 2,
    1, 0, -24, -25, 3,
    1, 0, 1, 1, 3,
    0, 0, -3, 12, 0,
    1, 0, 194, 0, -2,
    1, 0, 2, -1, 8,
    1, 0, 0, -3, 2,
    0, 0, 4, 12, 8,
    1, 0, 3, 3, 2,
    0, 0, -1, 23, 0,
};
#endif

#if defined ALL
// From the sketch products_ordered.
NOINLINE int32_t relations_77344378(int64_t x, int64_t y, int64_t k) {
  return x * -3 >= y * -3;
}
static const uint64_t relations_77344378_inputs[] = {
    1, 0, 0xff80000000000000, 0xff80000000000001, -2,
    0, 0, -1, -4, 3,
    1, 0, 5, 0x80000000000001, 1,
    0, 0, 0x80000000000000, 6, 3,
    1, 0, -3, -3, 3,
    1, 0, -2, 0, -1,
    1, 0, -4, -1, 8,
    0, 0, 0x7fffffffffffff, -2, 1,
    1, 0, -2, 6, 0,
    1, 0, 0x80000000000000, 0x80000000000000, 0,
    0, 0, 0x80000000000000, -3, 0,
    1, 0, 0xfa14a610625a09c8, -3, -2,
};
#endif

// From the sketch products_ordered.
NOINLINE int32_t relations_83624665(uint32_t x, uint32_t y, uint32_t k) {
  return x * 3 >= y * 3;
}
static const uint64_t relations_83624665_inputs[] = {
    0, 0, 8, 9, -1,
    1, 0, 0xfffffbff, 2, -2,
    0, 0, 1, 0xffffffff, 1,
    1, 0, 0xfffffffe, 0xfffffffe, -1,
    0, 0, 0x7fffffff, 0x80000000, -1,
    1, 0, 1, 1, -1,
    0, 0, 11, 0xfffffffd, 1,
    0, 0, 2, 3, -2,
    0, 0, 4, 0x313db1d2, 1,
    0, 0, 1, 0x7fffffff, -1,
    1, 0, 0xffffffff, 0x80000000, -1,
    1, 0, 0xfffffffe, 8, 3,
};

#if defined ALL
// From the sketch quotient_against_constant.
NOINLINE int32_t relations_10976762(int64_t x) {
  int64_t t = x / 2;
  int32_t t2 = t < 3;
  return t2;
}
static const uint64_t relations_10976762_inputs[] = {
    1, 0, 4,
    0, 0, 79,
    1, 0, 0xcd65e7a78a0ecc5a,
    1, 0, 1,
    1, 0, 0x8000000000000000,
    1, 0, -3,
    1, 0, 2,
    0, 0, 6,
    0, 0, 0x7fffffffffffffff,
    0, 0, 8,
    1, 0, 0,
    1, 0, -1,
};
#endif

#if defined ALL
// From the sketch quotient_against_constant.
NOINLINE int32_t relations_26460643(int64_t x) {
  return x / 7 != 3;
}
static const uint64_t relations_26460643_inputs[] = {
    1, 0, 6,
    1, 0, 0xfffffc0000000000,
    1, 0, 127,
    1, 0, 0x7fffffffffffffff,
    1, 0, 0xffffffff8000007f,
    1, 0, -1,
    1, 0, 0,
    1, 0, 8,
    1, 0, 0x8000000000000000,
    1, 0, -8,
    1, 0, 1,
    1, 0, 128,
};
#endif

#if defined ALL
// From the sketch quotient_against_constant.
NOINLINE int32_t relations_51891921(int32_t x) {
  return x / 7 < 0;
}
static const uint64_t relations_51891921_inputs[] = {
    0, 0, 5,
    1, 0, 0xffffffff80000001,
    0, 0, 0x7ffffffe,
    0, 0, 9,
    1, 0, 0xffffffffd87650da,
    1, 0, -7,
    0, 0, -1,
    0, 0, 1,
    1, 0, 0xffffffff80000000,
    0, 0, 0,
    0, 0, 895,
    0, 0, 0x7fffffff,
};
#endif

#if defined ALL
// From the sketch quotient_against_constant.
NOINLINE int32_t relations_77490393(int32_t x) {
  int32_t t = x % -7;
  int32_t t2 = t == 3;
  return t2;
}
static const uint64_t relations_77490393_inputs[] = {
    0, 0, -1,
    1, 0, 24,
    0, 0, 9,
    0, 0, 0x7fffffff,
    0, 0, 0xffffffff80000017,
    0, 0, 0xffffffff80000000,
    0, 0, 0xffffffffad4d5488,
    0, 0, 5,
    0, 0, 4,
    0, 0, 1,
    0, 0, 2,
    0, 0, 8,
};
#endif

#if defined ALL
// From the sketch quotient_is_zero.
NOINLINE int32_t relations_13376419(uint64_t x, uint64_t y) {
  return x / y != 0;
}
static const uint64_t relations_13376419_inputs[] = {
    0, 0, 7, 0x20000000001,
    1, 0, 6, 6,
    1, 0, 0xadbb7a920ff3fc67, 0x20000000001,
    0, 0, 0, 0xec1bf96a7422c913,
    0, 0, 0xa80303185aaed55e, -1,
    1, 0, -1, 0x1ffffffffff,
    0, 0, 1, 0x7fffffffffffffff,
    0, 0, 4, -2,
    0, 0, 0x8000000000000000, -1,
    0, 0, 0, 0x8000000000000000,
    1, 0, 0x7fffffffffffffff, 0x20000000001,
    0, 0, 0, 0x20000000000,
};
#endif

#if defined ALL
// From the sketch quotient_is_zero.
NOINLINE int32_t relations_54287641(int64_t x, int64_t y) {
  return x / y != 1;
}
static const uint64_t relations_54287641_inputs[] = {
    1, 0, 0x8000000000000000, 0xe011d0295dbc6c18,
    0, 0, 0x3b8f91840b96708e, 0x3b8f91840b96708e,
    1, 0, -1, 0x7fffffffffffffff,
    1, 0, 0x7fffffffffffffff, -1,
    1, 0, 0x1a03f37685626433, 1,
    1, 0, 0xf42582413c6acbfe, 0x80000003,
    1, 0, 0, 0x8000000000000000,
    1, 0, 0x8000000000000001, 0xfa7d82637e77499d,
    1, 0, 0x7fffffffffffffff, 1,
    0, 0, 1, 1,
    1, 0, 0x8000000000000000, 0x7fffffffffffffff,
    1, 0, 2, 1,
};
#endif

#if defined ALL
// From the sketch quotient_is_zero.
NOINLINE int32_t relations_90593210(uint64_t x, uint64_t y) {
  int32_t t = x / y == 1;
  return t;
}
static const uint64_t relations_90593210_inputs[] = {
    0, 0, 0x1c8c9b7e3a42b6c, 1,
    1, 0, 0x8000000000000000, 0x8000000000000000,
    0, 0, 0x95302cd5f27e4a5, -1,
    0, 0, 0x800000007fffffff, 2,
    0, 0, 0, 0xdfad8cfa0975cf2a,
    1, 0, -1, -3,
    0, 0, 0x7fffffffffffffff, 1,
    0, 0, 0xffffffff80000002, 1,
    0, 0, 1, 0xfffffffc0000001,
    0, 0, 2, 1,
    0, 0, 0xf00000003fffffff, 1,
    0, 0, 0xfffffffc0000000, 7,
};
#endif

#if defined ALL
// From the sketch ranges_apart.
NOINLINE int32_t relations_10527343(uint8_t *p, uint8_t *q) {
  bool l = p + 1 < q;
  bool r = q + 1 < p;
  int32_t t = l | r;
  return t;
}
static const uint64_t relations_10527343_inputs[] = {
    0x16d64a4def5e7683, 177, 9, 1,
    0x47f4ccf3599b0fdf, 163, 2, 5,
    0xb52148c89a36a974, 8, 7, 7,
    0x3659597105047701, 14, 6, 5,
    0xfa2fc4b20491b76a, 15, 1, 5,
    0x92e679fa3cc4261c, 134, 4, 4,
    0x95fbbc7ceb3f4fd9, 122, 0, 0,
    0x533e740a6b2a245a, 148, 4, 6,
    0xf6739457a87860e6, 0, 6, 2,
    0xe52a8052493f57f6, 102, 0, 0,
    0x51ddbe369ec2cab7, 1, 7, 1,
    0xed9147b9667fb99, 91, 5, 3,
};
static const uint64_t relations_10527343_palette[] = {128, 3, 2, 5, 127, 2, 3, 1};
static const struct Array relations_10527343_arrays[] = {{a32_u8, 32, U8, 'a'}, {0}};
#endif

// From the sketch ranges_apart.
NOINLINE int32_t relations_25064288(uint8_t *p, uint8_t *q) {
  bool l = p + 1 <= q;
  bool r = q + 1 <= p;
  return l & r;
}
static const uint64_t relations_25064288_inputs[] = {
    0x24712c3e5c0b43, 98, 2, 3,
    0x84d8b51584221ab9, 120, 5, 2,
    0x45f6132b26ed1c36, 163, 7, 4,
    0xbeafe5ab7e8b3546, 161, 0, 3,
    0xf5e01ae8c6d938af, 216, 9, 5,
    0xd0821851bd66622f, 79, 0, 2,
    0xedc705a8e44a309f, 12, 3, 3,
    0x994a305f15a0b65d, 182, 0, 6,
    0x1448344d8960d1e5, 131, 2, 8,
    0xc50dbdd6e3bcbacd, 129, 9, 3,
    0x2da0db3ec10a8ccd, 123, 3, 9,
    0xedc705a8e44a309f, 12, 4, 2,
};
static const uint64_t relations_25064288_palette[] = {2, 0, -1, 1, 1, 12, 5, 217};
static const struct Array relations_25064288_arrays[] = {{a32_u8, 32, U8, 'a'}, {0}};

#if defined ALL
// From the sketch ranges_apart.
NOINLINE int32_t relations_44473334(uint8_t *p, uint8_t *q) {
  bool l = p + 1 <= q;
  bool r = q + 1 < p;
  return l | r;
}
static const uint64_t relations_44473334_inputs[] = {
    0x8d463d5049a85f94, 49, 8, 2,
    0xd13fcfa10d52bd4a, 40, 0, 6,
    0x5b552b5065336e4a, 159, 1, 1,
    0xb5cdb9a697641388, 189, 6, 7,
    0xff244c31051036f2, 169, 4, 7,
    0xbc6e2f04590b01f0, 205, 6, 8,
    0x98b06c313b098a8e, 87, 9, 4,
    0xb57fed96550f064f, 37, 3, 4,
    0xa26f5c2735cf2c28, 153, 2, 1,
    0x514da9d4127f8b83, 20, 2, 7,
    0x82565cbcbf4d102a, 157, 2, 3,
    0x5665bc4e7bbc4984, 162, 2, 5,
};
static const uint64_t relations_44473334_palette[] = {1, 255, 255, 7, 129, 2, 128, 2};
static const struct Array relations_44473334_arrays[] = {{a32_u8, 32, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch ranges_apart.
NOINLINE int32_t relations_57887957(uint8_t *p, uint8_t *q) {
  bool l = p + 4 < q;
  bool r = q + 3 < p;
  int32_t t = l | r;
  return t;
}
static const uint64_t relations_57887957_inputs[] = {
    0xdec34edf4a899ba5, 172, 2, 0,
    0x757ad5403bfb3808, 43, 6, 1,
    0x327e0a9ce37ddcdd, 66, 0, 9,
    0xebeeb19f75041e71, 234, 4, 7,
    0x39cf51642245ff07, 193, 3, 4,
    0x5f043602fbc00c3e, 125, 4, 6,
    0x7e8d885b205b3e61, 33, 9, 8,
    0x7e8d885b205b3e80, 33, 9, 2,
    0x2da0db3ec10a8cec, 123, 9, 1,
    0xc4af036e4007a652, 26, 9, 9,
    0x4b286d46d763e704, 114, 9, 4,
    0xe957b89ee44fc50b, 81, 8, 4,
};
static const uint64_t relations_57887957_palette[] = {4, -1, 3, 12, 1, 11, 5, -17};
static const struct Array relations_57887957_arrays[] = {{a32_u8, 32, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch remainder_below_divisor.
NOINLINE int32_t relations_144337(int32_t x, int32_t y) {
  int32_t r = x % y;
  return y <= r;
}
static const uint64_t relations_144337_inputs[] = {
    0, 0, 9, 0x15635a54,
    1, 0, 4, 0xffffffff80000001,
    0, 0, -1, 0x508a564b,
    1, 0, 0xffffffff80000000, 0xffffffffea9ca5ac,
    1, 0, 0xffffffff80000001, 0xffffffff80000000,
    1, 0, 0x15635a53, -1,
    0, 0, 1, 0x15635a53,
    0, 0, 0x7ffffffe, 0x7fffffff,
    0, 0, 0x7fffffff, 0x15635a55,
    0, 0, 0xffffffffea9ca5ac, 0x15635a54,
    0, 0, 0x15635a54, 1,
    0, 0, 0, 0x15635a53,
};
#endif

// From the sketch remainder_below_divisor.
NOINLINE int32_t relations_48182940(uint32_t x, uint32_t y) {
  uint32_t r = x % y;
  return y < r;
}
static const uint64_t relations_48182940_inputs[] = {
    0, 0, 9, 0x15635a54,
    0, 0, 4, 1,
    0, 0, 0xffffffff, 0x508a564b,
    0, 0, 0x80000000, 0xea9ca5ac,
    0, 0, 0xea9ca5aa, 0xea9ca5ab,
    0, 0, 1, 0x15635a53,
    0, 0, 0x95635a53, 0xea9ca5ac,
    0, 0, 0x7fffffff, 0x7fffffff,
    0, 0, 0x15635a53, 0xffffffff,
    0, 0, 0x15635a54, 0x80000000,
    0, 0, 0, 1,
    0, 0, 0x79af102f, 0x15635a55,
};

#if defined ALL
// From the sketch remainder_below_divisor.
NOINLINE int32_t relations_50152339(uint32_t x, uint32_t y) {
  uint32_t r = x % y;
  return r < y;
}
static const uint64_t relations_50152339_inputs[] = {
    1, 0, 0xffffffe4, 29,
    1, 0, 1, 1,
    1, 0, 0xffffffe3, 0xffffffe2,
    1, 0, 0xffffffe2, 0xffffffe3,
    1, 0, 0x80000000, 30,
    1, 0, 0x7fffffff, 0x80000003,
    1, 0, 0xfffffff9, 0xfffffffc,
    1, 0, 28, 3,
    1, 0, 29, 0x1b0f0056,
    1, 0, 0, 0xffffffe3,
    1, 0, 0xffffffff, 30,
    1, 0, 1, 0x7fffffff,
};
#endif

// From the sketch remainder_below_divisor.
NOINLINE int32_t relations_82749445(uint32_t x, uint32_t y) {
  uint32_t r = x % y;
  return y <= r;
}
static const uint64_t relations_82749445_inputs[] = {
    0, 0, 9, 0x15635a54,
    0, 0, 4, 1,
    0, 0, 0xffffffff, 0x508a564b,
    0, 0, 0x80000000, 0xea9ca5ac,
    0, 0, 0xea9ca5aa, 0xea9ca5ab,
    0, 0, 1, 0x15635a53,
    0, 0, 0x95635a53, 0xea9ca5ac,
    0, 0, 0x7fffffff, 0x7fffffff,
    0, 0, 0x15635a53, 0xffffffff,
    0, 0, 0x15635a54, 0x80000000,
    0, 0, 0, 1,
    0, 0, 0x79af102f, 0x15635a55,
};

#if defined ALL
// From the sketch set_bits_against_constant.
NOINLINE int32_t relations_20845958(uint64_t x) {
  uint64_t a = x | 33;
  return a != 35ull;
}
static const uint64_t relations_20845958_inputs[] = {
    1, 0, 0x3ffffffffff,
    0, 0, 34,
    1, 0, 0xd67e8e60efcb9fa5,
    1, 0, -1,
    1, 0, 0x7fffffffffffffff,
    1, 0, 0,
    1, 0, 1,
    1, 0, 0xea48293ca8fd49d4,
    1, 0, 0x8000000000000000,
    1, 0, 1154,
    0, 0, 35,
    1, 0, 1155,
};
#endif

#if defined ALL
// From the sketch set_bits_against_constant.
NOINLINE int32_t relations_42857762(uint64_t x) {
  uint64_t t = x | 33;
  uint64_t a = t;
  return a == 19ull;
}
static const uint64_t relations_42857762_inputs[] = {
    0, 0, 0x9c7b5e5e45ef8e1f,
    0, 0, 0,
    0, 0, -1,
    0, 0, 0x7fffffffffffffff,
    0, 0, 4,
    0, 0, 361,
    0, 0, 0xfde9e14173372628,
    0, 0, 1,
    0, 0, 0x8000000000000000,
    0, 0, 362,
    0, 0, 0x3ffffffffffd,
    0, 0, 34,
};
#endif

#if defined ALL
// From the sketch set_bits_against_constant.
NOINLINE int32_t relations_45362995(uint64_t x) {
  uint64_t t = x | -256;
  uint64_t a = t;
  return a == 35ull;
}
static const uint64_t relations_45362995_inputs[] = {
    0, 0, 0x9c7b5e5e45ef8e1f,
    0, 0, 0,
    0, 0, -1,
    0, 0, 4,
    0, 0, 0x800000001,
    0, 0, 0xfde9e14173372628,
    0, 0, 1,
    0, 0, 0x8000000000000000,
    0, 0, 0x7fffffffffffffff,
    0, 0, 0x800000000,
    0, 0, 0x117ffffffff,
    0, 0, 0x3ffffffffffd,
};
#endif

#if defined ALL
// From the sketch set_bits_against_constant.
NOINLINE int32_t relations_5206249(uint64_t x) {
  uint64_t t = x | 0x10001;
  uint8_t a = t;
  return a == (uint8_t)35;
}
static const uint64_t relations_5206249_inputs[] = {
    0, 0, 0,
    0, 0, 0xfde9e14173372628,
    0, 0, -1,
    1, 0, 35,
    0, 0, 0x7fffffffffffffff,
    0, 0, 1226,
    0, 0, 0xeda4701340b27c8d,
    0, 0, 1,
    0, 0, 0x8000000000000000,
    0, 0, 4,
    0, 0, 1225,
    0, 0, 0x230044,
};
#endif

#if defined ALL
// From the sketch set_bits_against_constant.
NOINLINE int32_t relations_78192810(uint64_t x) {
  uint64_t t = x | 33;
  uint8_t a = t;
  return a == (uint8_t)35;
}
static const uint64_t relations_78192810_inputs[] = {
    0, 0, 0x9c7b5e5e45ef8e1f,
    1, 0, 34,
    0, 0, -1,
    0, 0, 0x7fffffffffffffff,
    0, 0, 0,
    0, 0, 1225,
    0, 0, 0xfde9e14173372628,
    0, 0, 1,
    0, 0, 0x8000000000000000,
    0, 0, 4,
    0, 0, 1226,
    0, 0, 0x3ffffffffffd,
};
#endif

#if defined ALL
// From the sketch set_bits_against_constant.
NOINLINE int32_t relations_78575796(uint64_t x) {
  uint64_t t = x | 33;
  uint64_t a = t;
  return a == 1ull;
}
static const uint64_t relations_78575796_inputs[] = {
    0, 0, 0,
    0, 0, 0xfde9e14173372628,
    0, 0, -1,
    0, 0, 0x7fffffffffffffff,
    0, 0, 4,
    0, 0, 0x200000001,
    0, 0, 0xeda4701340b27c8d,
    0, 0, 1,
    0, 0, 0x8000000000000000,
    0, 0, 0x200000000,
    0, 0, 0x1ffffffff,
    0, 0, 0x3ffffffffffd,
};
#endif

#if defined ALL
// From the sketch set_bits_against_constant.
NOINLINE int32_t relations_83284133(uint64_t x) {
  uint64_t t = x | 0x10001;
  uint64_t a = t;
  return a == 35ull;
}
static const uint64_t relations_83284133_inputs[] = {
    0, 0, 0,
    0, 0, 0xfde9e14173372628,
    0, 0, -1,
    0, 0, 0x7fffffffffffffff,
    0, 0, 4,
    0, 0, 1225,
    0, 0, 0xeda4701340b27c8d,
    0, 0, 1,
    0, 0, 0x8000000000000000,
    0, 0, 1226,
    0, 0, 0x230044,
    0, 0, 0x3ffffffffffd,
};
#endif

#if defined ALL
// From the sketch set_bits_against_constant.
NOINLINE int32_t relations_96359945(uint64_t x) {
  uint64_t t = x | 33;
  int16_t a = t;
  return a == (int16_t)35;
}
static const uint64_t relations_96359945_inputs[] = {
    0, 0, 0x9c7b5e5e45ef8e1f,
    1, 0, 34,
    0, 0, -1,
    0, 0, 0x7fffffffffffffff,
    0, 0, 0,
    0, 0, 1225,
    0, 0, 0xfde9e14173372628,
    0, 0, 1,
    0, 0, 0x8000000000000000,
    0, 0, 4,
    0, 0, 1226,
    0, 0, 0x3ffffffffffd,
};
#endif

#if defined ALL
// From the sketch set_bits_against_constant.
NOINLINE int32_t relations_96847760(uint64_t x) {
  uint64_t t = x | 33;
  uint64_t a = t;
  return a == 35ull;
}
static const uint64_t relations_96847760_inputs[] = {
    0, 0, 0x9c7b5e5e45ef8e1f,
    1, 0, 34,
    0, 0, -1,
    0, 0, 0x7fffffffffffffff,
    0, 0, 0,
    0, 0, 1225,
    0, 0, 0xfde9e14173372628,
    0, 0, 1,
    0, 0, 0x8000000000000000,
    0, 0, 4,
    0, 0, 1226,
    0, 0, 0x3ffffffffffd,
};
#endif

#if defined ALL
// From the sketch set_bits_against_constant.
NOINLINE int32_t relations_97737119(uint64_t x) {
  uint64_t t = x | 33;
  int64_t a = t;
  return a == 35ll;
}
static const uint64_t relations_97737119_inputs[] = {
    0, 0, 0x9c7b5e5e45ef8e1f,
    1, 0, 34,
    0, 0, 0x7fffffffffffffff,
    0, 0, -1,
    0, 0, 0,
    0, 0, 1225,
    0, 0, 0xfde9e14173372628,
    0, 0, 1,
    0, 0, 0x8000000000000000,
    0, 0, 4,
    0, 0, 1226,
    0, 0, 0x3ffffffffffd,
};
#endif

#if defined ALL
// From the sketch sign_bit_set.
NOINLINE int32_t relations_13312429(int16_t x) {
  int64_t a = x;
  return (a & 0x8000ll) == 0;
}
static const uint64_t relations_13312429_inputs[] = {
    0, 0, -16659,
    1, 0, 4579,
    1, 0, 1,
    1, 0, 0,
    0, 0, -32768,
    1, 0, 8,
    0, 0, -1,
    1, 0, 32767,
    0, 0, -2,
    0, 0, -32767,
    1, 0, 32766,
    1, 0, 4,
};
#endif

#if defined ALL
// From the sketch sign_bit_set.
NOINLINE int32_t relations_27254196(int16_t x) {
  int16_t a = (uint16_t)x;
  int16_t t = (int16_t)-0x8000;
  int32_t t2 = a & t;
  return t2 == 0;
}
static const uint64_t relations_27254196_inputs[] = {
    0, 0, -32768,
    1, 0, 2,
    0, 0, -10478,
    1, 0, 32767,
    0, 0, -10477,
    1, 0, 3,
    1, 0, 1,
    0, 0, -1,
    1, 0, 0,
    1, 0, 32766,
    0, 0, -2,
    1, 0, 18746,
};
#endif

#if defined ALL
// From the sketch sign_bit_set.
NOINLINE int32_t relations_27790487(uint32_t x) {
  uint32_t a = x;
  return (a & 0x80000000u) == 0;
}
static const uint64_t relations_27790487_inputs[] = {
    0, 0, 0x80000000,
    1, 0, 1,
    1, 0, 0x7fffffff,
    1, 0, 7,
    0, 0, 0xb61514c6,
    1, 0, 0,
    1, 0, 8,
    0, 0, 0xffffffff,
    0, 0, 0xe8641e85,
    1, 0, 3,
    0, 0, 0xfffffffe,
    1, 0, 0x166b6bbf,
};
#endif

#if defined ALL
// From the sketch sign_bit_set.
NOINLINE int32_t relations_76171406(int64_t x) {
  uint64_t a = x;
  return (a & 0x8000000000000000ull) == 0;
}
static const uint64_t relations_76171406_inputs[] = {
    1, 0, 9,
    0, 0, 0x8000000000000000,
    1, 0, 8,
    1, 0, 1,
    1, 0, 0x7fffffffffffffff,
    0, 0, 0x8000000000000001,
    1, 0, 0,
    0, 0, -12,
    0, 0, -1,
    1, 0, 11,
    1, 0, 2,
    1, 0, 5,
};
#endif

#if defined ALL
// From the sketch signed_minimum_or_below.
NOINLINE int32_t relations_1983749(int64_t x, int64_t k) {
  int64_t y = k ^ INT64_MIN;
  return (y != INT64_MIN) & (x >= y);
}
static const uint64_t relations_1983749_inputs[] = {
    0, 0, 0x7fffffffffffffff, 0,
    0, 0, 0x8000000000000000, 1,
    1, 0, 0x9f4b390e552dfa47, 9,
    1, 0, 0, 1,
    1, 0, 0x8000000000000002, 1,
    0, 0, 0x8000000000000000, 0,
    1, 0, 0x7fffffffffffe000, 1,
    1, 0, 0x7fffffffffffdfff, 1,
    0, 0, 0x8000000000000000, 9,
    1, 0, -1, 1,
    0, 0, 0x8000000000000001, 0,
    1, 0, 9, 9,
};
#endif

#if defined ALL
// From the sketch signed_minimum_or_below.
NOINLINE int32_t relations_67389179(int32_t x, int32_t k) {
  int32_t y = k ^ INT32_MIN;
  return (y != INT32_MIN) & (x >= y);
}
static const uint64_t relations_67389179_inputs[] = {
    1, 0, 0xffffffff80000001, 1,
    0, 0, 65534, 0,
    0, 0, 0xffffffff80000000, 9,
    1, 0, -65536, 1,
    0, 0, 1, 0,
    0, 0, 0x7fffffff, 0,
    0, 0, 0xffffffff80000000, 1,
    1, 0, 7, 9,
    0, 0, 0xffffffff80000001, 0,
    1, 0, -1, 9,
    1, 0, 0, 1,
    1, 0, 0x254a2f0c, 1,
};
#endif

#if defined ALL
// From the sketch signed_minimum_or_below.
NOINLINE int32_t relations_8339323(int32_t x, int32_t k) {
  int32_t y = k ^ INT32_MIN;
  return (y == INT32_MIN) | (x < y);
}
static const uint64_t relations_8339323_inputs[] = {
    1, 0, 0xffffffff80000000, 0,
    0, 0, 0x7fffffff, 1,
    1, 0, 0xffffffff80000007, 9,
    0, 0, 0xffffffffdbe938a6, 9,
    0, 0, 0, 9,
    0, 0, 0x7ffffffe, 9,
    1, 0, 7, 0,
    1, 0, 0xffffffff80000000, 1,
    1, 0, 0xffffffff80000001, 0,
    1, 0, -1, 0,
    1, 0, 1, 0,
    1, 0, 0xffffffff80000000, 9,
};
#endif

#if defined ALL
// From the sketch signed_predecessor_bounded.
NOINLINE int32_t relations_27556847(int32_t x) {
  return x - 1 <= 0x7ffffffe;
}
static const uint64_t relations_27556847_inputs[] = {
    1, 0, -4,
    1, 0, 2,
    1, 0, 5,
    1, 0, 0,
    1, 0, 1,
    1, 0, 0xffffffff879f5e89,
    1, 0, 0x7fffffff,
    1, 0, 0x7ffffffe,
    1, 0, -1,
    1, 0, 0xffffffff80000001,
    1, 0, 0xffffffff80000002,
    1, 0, -3,
};
#endif

#if defined ALL
// From the sketch signed_predecessor_bounded.
NOINLINE int32_t relations_37056707(int32_t x) {
  return x - 1 > 0x7ffffffd;
}
static const uint64_t relations_37056707_inputs[] = {
    0, 0, 2,
    1, 0, 0x7fffffff,
    0, 0, 0,
    0, 0, 1,
    0, 0, 0xffffffff84ad735a,
    0, 0, 0x7ffffffe,
    0, 0, 0x7ffffffd,
    0, 0, 0xffffffff80000001,
    0, 0, 0xfffffffff18eff69,
    0, 0, 32768,
    0, 0, 0x7ffffffc,
    0, 0, 5,
};
#endif

#if defined ALL
// From the sketch signed_predecessor_bounded.
NOINLINE int32_t relations_6753281(int32_t x) {
  return x - 1 > 0x7ffffffe;
}
static const uint64_t relations_6753281_inputs[] = {
    0, 0, 2,
    0, 0, 0,
    0, 0, 0x7fffffff,
    0, 0, 1,
    0, 0, 0xffffffff84ad735a,
    0, 0, 0x7ffffffe,
    0, 0, 0xffffffff80000001,
    0, 0, -1,
    0, 0, 0x7ffffffd,
    0, 0, 32768,
    0, 0, 5,
    0, 0, 0xfffffffffc362656,
};
#endif

#if defined ALL
// From the sketch signs_differ.
NOINLINE int32_t relations_50969868(uint32_t x, uint32_t y) {
  int32_t t = x >= 0;
  bool a = t;
  bool b = y < 0;
  int32_t t2 = a ^ b;
  return t2;
}
static const uint64_t relations_50969868_inputs[] = {
    1, 0, 4, 0xefd99160,
    1, 0, 0, 0,
    1, 0, 1, 0x5386e620,
    1, 0, 0x5386e621, 0x5386e621,
    1, 0, 0xc30e6932, 0xffffffff,
    1, 0, 0xd96615a7, 0x80000009,
    1, 0, 0xffffffff, 0,
    1, 0, 0, 0x7fffffff,
    1, 0, 0x80000000, 0x5386e622,
    1, 0, 3, 0x80000000,
    1, 0, 0x7fffffff, 0,
    1, 0, 0, 0x5386e622,
};
#endif

#if defined ALL
// From the sketch signs_differ.
NOINLINE int32_t relations_54630703(int32_t x, int64_t y) {
  bool a = x >= 0;
  bool b = y >= 0;
  return a == b;
}
static const uint64_t relations_54630703_inputs[] = {
    1, 0, 2, 10,
    0, 0, 0, 0x8000000000000000,
    0, 0, 0xffffffff80000000, 1,
    1, 0, -1, -1,
    1, 0, 1, 0,
    0, 0, 0xffffffff80000001, 9,
    0, 0, 0x7fffffff, -8,
    0, 0, 9, -9,
    0, 0, -2, 0x7fffffffffffffff,
    1, 0, 0x7fffffff, 9,
    1, 0, 0x7ffffffe, 0,
    0, 0, -1, 9,
};
#endif

#if defined ALL
// From the sketch signs_differ.
NOINLINE int32_t relations_70025493(int64_t x, int64_t y) {
  int32_t t = x < 0;
  bool a = t;
  bool b = y >= 1;
  return a == b;
}
static const uint64_t relations_70025493_inputs[] = {
    0, 0, 0x7b5b11ca983a0964, 2,
    0, 0, -2, 0,
    1, 0, 1, -2,
    1, 0, -1, 3,
    0, 0, 0, 1,
    1, 0, 0x22d0d9e262aa9423, 0x8000000000000000,
    1, 0, 0x8000000000000000, 0x7fffffffffffffff,
    0, 0, 0x8000000000000001, 0xffffffff80000005,
    1, 0, 2, -1,
    1, 0, 0x7ffffffffffffffe, 0x8000000000000000,
    0, 0, 4, 0x11787df16be65763,
    1, 0, 0x8000000000000001, 6,
};
#endif

#if defined ALL
// From the sketch signs_differ.
NOINLINE int32_t relations_92970934(int32_t x, int32_t y) {
  bool a = x < 0;
  bool b = y < 0;
  return a == b;
}
static const uint64_t relations_92970934_inputs[] = {
    1, 0, 32769, 32769,
    0, 0, 0xffffffff80000000, 1,
    0, 0, 0, 0xffffffffd5d465dc,
    1, 0, -1, -1,
    1, 0, 32768, 0,
    0, 0, -32768, 32768,
    1, 0, 1, 5,
    1, 0, 0x7fffffff, 0x7fffffff,
    1, 0, 0xffffffff80000001, 0xffffffff80000000,
    0, 0, 32768, -32767,
    0, 0, -32767, 32767,
    1, 0, 0xffffffff80000001, -32768,
};
#endif

#if defined ALL
// From the sketch sum_against_term.
NOINLINE int32_t relations_17477517(int32_t x, int32_t y) {
  return x == x + y;
}
static const uint64_t relations_17477517_inputs[] = {
    0, 0, 4096, 0xffffffffd6662f8c,
    1, 0, -3, 0,
    0, 0, 4097, 4096,
    0, 0, -2, -3,
    0, 0, 0xffffffff80000000, 0x7fffffff,
    0, 0, -1, 4095,
    1, 0, 0x7fffffff, 0,
    0, 0, 0xffffffff80001000, -1,
    0, 0, -4096, 1,
    0, 0, 4096, -4096,
    0, 0, -4095, 0xffffffff80000fff,
    0, 0, 4095, 4096,
};
#endif

#if defined ALL
// From the sketch sum_against_term.
NOINLINE int32_t relations_88325652(int64_t x, int64_t y) {
  return x >= x - y;
}
static const uint64_t relations_88325652_inputs[] = {
    1, 0, 0xae1bc8cd793be1a, 0xae1bc8cd793be19,
    0, 0, -2, 0x8000000000000000,
    1, 0, -2049, 2048,
    0, 0, 0x8000000000000000, 0x8000000000000001,
    0, 0, 2047, -2048,
    1, 0, 0x7fffffffffffffff, 0,
    1, 0, 0, 2048,
    1, 0, -1, 0x7fffffffffffffff,
    1, 0, 2047, 2048,
    0, 0, 2047, -1,
    1, 0, -2049, 1,
    1, 0, 2048, 2048,
};
#endif

// From the sketch sum_against_term.
NOINLINE int32_t relations_90419895(uint32_t x, uint32_t y) {
  return x + y != y;
}
static const uint64_t relations_90419895_inputs[] = {
    1, 0, 0xffff0000, 0xffff0001,
    0, 0, 0, 0xffffffff,
    1, 0, 0x777217de, 1,
    1, 0, 0xffff0001, 65536,
    1, 0, 0x80000000, 0xffff0000,
    1, 0, 0xffffffff, 0xffff0001,
    1, 0, 65535, 0xffff0001,
    1, 0, 1, 0xffff0000,
    1, 0, 0xffff0001, 0xffff0000,
    1, 0, 0xffff0000, 0xffff0000,
    1, 0, 0xffff0000, 65535,
    1, 0, 0x7fffffff, 0xffff0001,
};

#if defined ALL
// From the sketch two_bounds.
NOINLINE int32_t relations_40139699(int16_t x) {
  bool a = x <= 5;
  int32_t t = x < 6;
  bool b = t;
  return a & b;
}
static const uint64_t relations_40139699_inputs[] = {
    0, 0, 6,
    1, 0, 0,
    1, 0, -13244,
    1, 0, 3,
    0, 0, 32767,
    1, 0, 5,
    1, 0, -5,
    1, 0, -32768,
    1, 0, -1,
    1, 0, 4,
    0, 0, 7,
    1, 0, 1,
};
#endif

#if defined ALL
// From the sketch two_bounds.
NOINLINE int32_t relations_91136649(uint32_t x) {
  bool a = x >= 5;
  bool b = x > 5;
  return a & b;
}
static const uint64_t relations_91136649_inputs[] = {
    1, 0, 32766,
    0, 0, 0,
    0, 0, 1,
    0, 0, 5,
    1, 0, 6,
    0, 0, 4,
    1, 0, 0xe2d96bf9,
    1, 0, 0xffffffff,
    1, 0, 0xdffeb100,
    1, 0, 0x80000000,
    1, 0, 29,
    1, 0, 161,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch two_limits.
NOINLINE int32_t relations_36145346(double x, double y, double z) {
  bool a = x <= y;
  bool b = x <= z;
  return a & b;
}
static double relations_36145346_argument0[] = {0.0, (double)NAN, -16777215.0, -0.0, 1.0, (double)INFINITY, -16777215.0, -0x1fffffe0000001p-29, -0.0, -0.0, (double)-INFINITY, 0.0};
static double relations_36145346_argument1[] = {0.0, 5.0, -16777215.0, -0.0, (double)INFINITY, -0.0, (double)-INFINITY, 0.0, (double)NAN, -0.0, -0.0, 1.0};
static double relations_36145346_argument2[] = {-0.0, (double)NAN, -0x10000000000003p-52, (double)-INFINITY, (double)INFINITY, 8388607.5, -16777215.0, 0.0, (double)NAN, -0.0, -0x1p63, -16777215.0};
static const uint64_t relations_36145346_inputs[] = {
    1, 0, 0, 0, 0,
    0, 0, 1, 1, 1,
    1, 0, 2, 2, 2,
    0, 0, 3, 3, 3,
    1, 0, 4, 4, 4,
    0, 0, 5, 5, 5,
    0, 0, 6, 6, 6,
    1, 0, 7, 7, 7,
    0, 0, 8, 8, 8,
    1, 0, 9, 9, 9,
    1, 0, 10, 10, 10,
    0, 0, 11, 11, 11,
};
#endif

#if defined ALL
// From the sketch two_limits.
NOINLINE int32_t relations_48894328(int8_t x, int8_t y, int8_t z) {
  bool a = x <= y;
  bool b = x <= z;
  return a & b;
}
static const uint64_t relations_48894328_inputs[] = {
    0, 0, 45, 127, 9,
    0, 0, -3, -32, -3,
    1, 0, -32, 31, 126,
    0, 0, 30, -128, 127,
    0, 0, 0, -127, -126,
    0, 0, 32, 6, -31,
    1, 0, 31, 32, 32,
    0, 0, 32, 31, 32,
    0, 0, -3, -32, -1,
    0, 0, 127, 31, 126,
    1, 0, 4, 4, 31,
    0, 0, 77, -1, 31,
};
#endif

#if defined ALL
// From the sketch two_limits.
NOINLINE int32_t relations_62136289(uint8_t x, uint8_t y, uint8_t z) {
  bool a = x >= y;
  bool b = z >= x;
  return a & b;
}
static const uint64_t relations_62136289_inputs[] = {
    0, 0, 6, 7, 126,
    0, 0, 167, 126, 127,
    1, 0, 128, 127, 129,
    0, 0, 127, 255, 126,
    0, 0, 0, 254, 255,
    0, 0, 255, 128, 51,
    0, 0, 128, 153, 128,
    0, 0, 127, 128, 0,
    1, 0, 87, 87, 120,
    1, 0, 127, 126, 254,
    0, 0, 129, 1, 127,
    0, 0, 127, 0, 6,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch two_orders.
NOINLINE int32_t relations_28825728(float x, float y) {
  int32_t t = x > y;
  bool a = t;
  int32_t t2 = x >= y;
  bool b = t2;
  return a ^ b;
}
static float relations_28825728_argument0[] = {0x7fffffp105f, -1.5f, 1.5f, 0.0f, -0.0f, 0.0f, -0.0f, INFINITY, -INFINITY, 0x7fffffp105f, 0xffffffp104f, 0x7fffffp105f};
static float relations_28825728_argument1[] = {0x7fffffp105f, -0.0f, -0x7fffffp105f, 0.0f, -0.0f, -0.0f, 0.0f, INFINITY, -INFINITY, NAN, 0x1p-128f, 0xffffffp104f};
static const uint64_t relations_28825728_inputs[] = {
    1, 0, 0, 0,
    0, 0, 1, 1,
    0, 0, 2, 2,
    1, 0, 3, 3,
    1, 0, 4, 4,
    1, 0, 5, 5,
    1, 0, 6, 6,
    1, 0, 7, 7,
    1, 0, 8, 8,
    0, 0, 9, 9,
    0, 0, 10, 10,
    0, 0, 11, 11,
};
#endif

#if defined ALL
// From the sketch two_orders.
NOINLINE int32_t relations_43139514(uint64_t x, uint64_t y) {
  int32_t t = x != y;
  bool a = t;
  bool b = x != y;
  return a & b;
}
static const uint64_t relations_43139514_inputs[] = {
    1, 0, 8, -1,
    0, 0, 0xffff000000000800, 0xffff000000000800,
    1, 0, 0xa2e59f86354d3acd, 0xfffffffff800,
    1, 0, 0, 0xfffffffff7ff,
    1, 0, 5, 4,
    1, 0, 0xfffffffff800, 0xfffffffff801,
    0, 0, 1, 1,
    1, 0, 0xfffffffff800, 0xffff0000000007ff,
    1, 0, -2, 0x8000000000000000,
    1, 0, 0x7fffffffffffffff, 6,
    1, 0, 0xfffffffff7ff, 0,
    1, 0, 0x7f8992e1a698889b, 0x7fffffffffffffff,
};
#endif

#if defined ALL
// From the sketch two_orders.
NOINLINE int32_t relations_92208547(uint32_t x, uint32_t y) {
  bool a = x >= y;
  bool b = y != x;
  return a ^ b;
}
static const uint64_t relations_92208547_inputs[] = {
    0, 0, 5, 4,
    1, 0, 4, 0xfffffffc,
    1, 0, 0xfffffffd, 0xfffffffd,
    0, 0, 0xfffffffe, 1,
    0, 0, 1, 0,
    1, 0, 4, 5,
    1, 0, 0, 0xfffffffc,
    0, 0, 0xfffffffb, 0x80000000,
    1, 0, 4, 0xffffffff,
    1, 0, 5, 0x7fffffff,
    0, 0, 0x7fffffff, 0x3a9a9427,
    0, 0, 9, 4,
};
#endif

#if defined ALL
// From the sketch value_and_its_not.
NOINLINE int32_t relations_47524320(int32_t x, int32_t y) {
  int32_t a = x < y;
  return (uint64_t)a ^ (a != 1);
}
static const uint64_t relations_47524320_inputs[] = {
    1, 0, 6, -32768,
    1, 0, 0xffffffff80000000, 0,
    1, 0, 0, -1,
    1, 0, 1, 1,
    1, 0, 0x6b931a3d, 0x7ffffffe,
    1, 0, -2, 0xffffffff80000000,
    1, 0, -1, -1,
    1, 0, 0xffffffff80000005, -32768,
    1, 0, 2, 3,
    1, 0, 32768, -3,
    1, 0, 2, 0,
    1, 0, 3, 2,
};
#endif

#if defined ALL
// From the sketch value_and_its_not.
NOINLINE int32_t relations_89492314(int32_t x, int32_t y) {
  int32_t t = x ^ 1;
  int32_t a = t;
  return a != (a != 1);
}
static const uint64_t relations_89492314_inputs[] = {
    1, 0, 0x7fffffff, 0x7ffffffe,
    1, 0, 0, 0xffffffff80000001,
    1, 0, 0xffffffffdd242977, 0xffffffffe27e66c3,
    1, 0, 1, 0x7fffffff,
    1, 0, 4, 4,
    1, 0, 0xffffffff80000000, 0xffffffff80000000,
    1, 0, -2, -1,
    1, 0, 3, 2,
    1, 0, 0xffffffff80000001, 9,
    1, 0, -1, 0,
    1, 0, 5, 7,
    1, 0, 0x7fffffff, -1,
};
#endif

#if defined ALL
// From the sketch widened_bits_used_twice.
NOINLINE int64_t relations_40814496(uint32_t x) {
  uint32_t a = x | 0x80000001u;
  int64_t w = a;
  return w * 2 + (w < 0x80000003ll);
}
static const uint64_t relations_40814496_inputs[] = {
    0x10000000a, 0, 4,
    0x100000003, 0, 1,
    0x100000006, 0, 3,
    0x100000003, 0, 0,
    0x100000006, 0, 2,
};
#endif

#if defined ALL
// From the sketch widened_bits_used_twice.
NOINLINE int64_t relations_45821871(uint32_t x) {
  uint32_t a = x ^ 0x80000001u;
  int64_t w = a;
  int64_t t = w * 2;
  int32_t t2 = w == 0x80000003ll;
  return t + t2;
}
static const uint64_t relations_45821871_inputs[] = {
    0x100000004, 0, 3,
    0x100000007, 0, 2,
    0x100000000, 0, 1,
    0x10000000a, 0, 4,
    0x100000002, 0, 0,
};
#endif

#if defined ALL
// From the sketch widened_bits_used_twice.
NOINLINE int64_t relations_84469914(int32_t x) {
  int32_t t = x | -0x7fffffff;
  int32_t a = t;
  int64_t w = a;
  return w * 2 + (w < -0x7ffffffdll);
}
static const uint64_t relations_84469914_inputs[] = {
    0xffffffff00000003, 0, 1,
    0xffffffff00000006, 0, 2,
    0xffffffff00000003, 0, 0,
    0xffffffff00000006, 0, 3,
    0xffffffff0000000a, 0, 4,
};
#endif

#if defined ALL
// From the sketch xor_against_constant.
NOINLINE int32_t relations_15492262(uint32_t x) {
  uint32_t t = x ^ 37;
  uint32_t a = t;
  return (int64_t)a != 17ll;
}
static const uint64_t relations_15492262_inputs[] = {
    1, 0, 1,
    0, 0, 52,
    1, 0, 37,
    1, 0, 0xfffffffe,
    1, 0, 0xfffffd7b,
    1, 0, 0x80000000,
    1, 0, 0,
    1, 0, 0x7fffffff,
    1, 0, 44,
    1, 0, 629,
    1, 0, 4,
    1, 0, 18,
};
#endif

#if defined ALL
// From the sketch xor_against_constant.
NOINLINE int32_t relations_3426811(uint32_t x) {
  uint32_t t = x ^ 37;
  uint32_t a = t;
  return (uint8_t)a != (uint8_t)37;
}
static const uint64_t relations_3426811_inputs[] = {
    1, 0, 1,
    0, 0, 0x80000000,
    1, 0, 37,
    1, 0, 0xfffffa83,
    1, 0, 4,
    1, 0, 0x80000025,
    1, 0, 0xfffffffe,
    0, 0, 0,
    1, 0, 3,
    1, 0, 0x7fffffff,
    1, 0, 0xffffffff,
    1, 0, 0xb7decea5,
};
#endif

#if defined ALL
// From the sketch xor_against_constant.
NOINLINE int32_t relations_35171376(uint32_t x) {
  uint32_t t = x ^ 37;
  uint32_t a = t;
  return (uint64_t)a != 17ull;
}
static const uint64_t relations_35171376_inputs[] = {
    1, 0, 1,
    0, 0, 52,
    1, 0, 37,
    1, 0, 0xfffffffe,
    1, 0, 0xfffffd7b,
    1, 0, 0x80000000,
    1, 0, 0,
    1, 0, 0x7fffffff,
    1, 0, 44,
    1, 0, 629,
    1, 0, 4,
    1, 0, 18,
};
#endif

#if defined ALL
// From the sketch xor_against_constant.
NOINLINE int32_t relations_36296255(uint32_t x) {
  uint32_t t = x ^ 37;
  uint32_t a = t;
  return (uint32_t)a != 17u;
}
static const uint64_t relations_36296255_inputs[] = {
    1, 0, 1,
    0, 0, 52,
    1, 0, 37,
    1, 0, 0xfffffffe,
    1, 0, 0xfffffd7b,
    1, 0, 0x80000000,
    1, 0, 0,
    1, 0, 0x7fffffff,
    1, 0, 44,
    1, 0, 629,
    1, 0, 4,
    1, 0, 18,
};
#endif

#if defined ALL
// From the sketch xor_against_constant.
NOINLINE int32_t relations_48084362(uint32_t x) {
  uint32_t t = x ^ -3;
  uint32_t a = t;
  return (uint32_t)a != 17u;
}
static const uint64_t relations_48084362_inputs[] = {
    1, 0, 1,
    0, 0, 0xffffffec,
    1, 0, 0xfffffffd,
    1, 0, 0xffffffff,
    1, 0, 4,
    1, 0, 0x7ffffffd,
    1, 0, 2,
    1, 0, 0x80000002,
    1, 0, 0x80000000,
    1, 0, 0x7fffffff,
    1, 0, 0,
    1, 0, 0xffffffef,
};
#endif

#if defined ALL
// From the sketch xor_against_constant.
NOINLINE int32_t relations_53362053(uint32_t x) {
  uint32_t t = x ^ 37;
  uint32_t a = t;
  return (uint8_t)a != (uint8_t)17;
}
static const uint64_t relations_53362053_inputs[] = {
    1, 0, 1,
    0, 0, 52,
    1, 0, 37,
    1, 0, 0xfffffffe,
    1, 0, 0x80000027,
    1, 0, 0x7fffffff,
    1, 0, 0x80000000,
    1, 0, 0,
    1, 0, 629,
    1, 0, 4,
    1, 0, 18,
    1, 0, 7,
};
#endif

#if defined ALL
// From the sketch xor_against_constant.
NOINLINE int32_t relations_64965660(uint32_t x) {
  uint32_t t = x ^ 37;
  uint32_t a = t;
  return (uint32_t)a != 293u;
}
static const uint64_t relations_64965660_inputs[] = {
    1, 0, 1,
    0, 0, 256,
    1, 0, 0xfffffffe,
    1, 0, 37,
    1, 0, 0xffffffff,
    1, 0, 0,
    1, 0, 0x80000000,
    1, 0, 0x7fffffff,
    1, 0, 0xffffd483,
    1, 0, 257,
    1, 0, 4,
    1, 0, 294,
};
#endif

#if defined ALL
// From the sketch xor_against_constant.
NOINLINE int32_t relations_69834139(uint32_t x) {
  uint32_t t = x ^ 37;
  uint32_t a = t;
  return (uint32_t)a != 5u;
}
static const uint64_t relations_69834139_inputs[] = {
    1, 0, 1,
    0, 0, 32,
    1, 0, 37,
    1, 0, 0xfffffffe,
    1, 0, 0xffffff43,
    1, 0, 0x80000000,
    1, 0, 0,
    1, 0, 0x7fffffff,
    1, 0, 33,
    1, 0, 35,
    1, 0, 0xffffffff,
    1, 0, 185,
};
#endif

#if defined ALL
// From the sketch xor_against_constant.
NOINLINE int32_t relations_83971597(uint32_t x) {
  uint32_t t = x ^ 37;
  uint32_t a = t;
  return (uint32_t)a != 0xfffffffeu;
}
static const uint64_t relations_83971597_inputs[] = {
    1, 0, 1,
    1, 0, 37,
    1, 0, 0xffffffda,
    1, 0, 0,
    1, 0, 0xffffffff,
    1, 0, 0x80000000,
    1, 0, 4,
    1, 0, 0xffffffb3,
    1, 0, 0x7fffffff,
    1, 0, 0xfffffffe,
    1, 0, 7,
    1, 0, 0x91846138,
};
#endif

#if defined ALL
// From the sketch xor_against_constant.
NOINLINE int32_t relations_90701097(uint8_t x) {
  uint8_t a = x ^ 18;
  return (uint8_t)a == (uint8_t)17;
}
static const uint64_t relations_90701097_inputs[] = {
    0, 0, 0,
    1, 0, 3,
    0, 0, 18,
    0, 0, 135,
    0, 0, 19,
    0, 0, 238,
    0, 0, 146,
    0, 0, 1,
    0, 0, 255,
    0, 0, 128,
    0, 0, 2,
    0, 0, 127,
};
#endif

#if defined ALL
// From the sketch xor_against_operand.
NOINLINE int32_t relations_12312450(int32_t x, int32_t y) {
  return (x ^ y) == x;
}
static const uint64_t relations_12312450_inputs[] = {
    0, 0, 0x47d55db2, 1,
    1, 0, 0x7fffffff, 0,
    0, 0, 0xffffffffb82aa24d, 0x273300c6,
    0, 0, 1, 0x47d55db3,
    0, 0, 0xffffffff80000000, 0xffffffff80000001,
    0, 0, 0x47d55db3, -1,
    1, 0, -1, 0,
    0, 0, 0xffffffff80000001, 0x7fffffff,
    0, 0, 0x47d55db2, 0x47d55db2,
    0, 0, 0xffffffffc7d55db2, 0x47d55db2,
    0, 0, 0x7ffffffe, 0x47d55db3,
    0, 0, 0x7ffffffe, 0xffffffff80000000,
};
#endif

#if defined ALL
// From the sketch xor_against_operand.
NOINLINE int32_t relations_59644827(int32_t x, int32_t y) {
  return (x & y) == x;
}
static const uint64_t relations_59644827_inputs[] = {
    0, 0, 0xffffffff80000000, 5,
    1, 0, 6, 0xffffffff9bea0bfe,
    0, 0, 5, 0xffffffff8a437603,
    0, 0, 0xffffffff80000004, 0xffffffff80000000,
    0, 0, -1, 4,
    0, 0, 1, 0,
    1, 0, 0x7fffffff, -1,
    1, 0, 0xffffffff80000001, -5,
    0, 0, 0x7ffffffe, 1,
    1, 0, 5, 5,
    0, 0, 0x6d0804f1, 0x6d0804f0,
    0, 0, 0xffffffff80000001, -6,
};
#endif

#if defined ALL
// From the sketch xor_against_operand.
NOINLINE int32_t relations_60181176(int64_t x, int64_t y) {
  return (x | y) == x;
}
static const uint64_t relations_60181176_inputs[] = {
    1, 0, 6, 0,
    0, 0, 3, 0xfffffff,
    1, 0, 0xea89e44661c7f1f1, 0xea89e44661c7f1f1,
    0, 0, 0x8000000000000000, 8,
    0, 0, 0xffffffff70000000, 0x7fffffffffffffff,
    0, 0, 0xfffffff, 0x8000000000000000,
    0, 0, 6, 1,
    1, 0, 0x7fffffffffffffff, 0x7fffffffffffffff,
    0, 0, 0, 0x10000000,
    0, 0, 0x8000000000000001, 0x8000000000000002,
    0, 0, 1, 0xffffffffefffffff,
    0, 0, 0xfffffffff0000000, 0x8000000000000001,
};
#endif

#if defined ALL
// From the sketch xor_against_operand.
NOINLINE int32_t relations_88824333(uint64_t x, uint64_t y) {
  return (x ^ y) == y;
}
static const uint64_t relations_88824333_inputs[] = {
    1, 0, 0, 0x48b29e9368cc49b4,
    0, 0, 6, 0x8bdd1da176fbb7eb,
    0, 0, 63, 63,
    0, 0, -1, -2,
    0, 0, 1, 0x7fffffffffffffff,
    0, 0, 0xffffffff7fffffff, 1,
    0, 0, -1, 0,
    0, 0, 1, 0x8000003e,
    0, 0, -2, 4,
    0, 0, 0x8000000000000000, 0x685a246cf63522db,
    0, 0, 62, 0x8000000000000000,
    1, 0, 0, -1,
};
#endif

NOINLINE static uint64_t Call(int number, const uint64_t *in) {
  switch (number) {
#if defined ALL
  case 0: return algebra_33054174(in[0], in[1]);
#endif
#if defined ALL
  case 1: return algebra_36276177(in[0], in[1]);
#endif
#if defined ALL
  case 2: return algebra_71459911(in[0], in[1]);
#endif
  case 3: return algebra_75761899(in[0], in[1]);
#if defined ALL
  case 4: return algebra_76741860(in[0], in[1]);
#endif
#if defined ALL
  case 5: return algebra_10955485(in[0]);
#endif
#if defined ALL
  case 6: return algebra_24164676(in[0]);
#endif
#if defined ALL
  case 7: return algebra_28205643(in[0]);
#endif
#if defined ALL
  case 8: return algebra_28531666(in[0]);
#endif
  case 9: return algebra_61567847(in[0]);
#if defined ALL
  case 10: return algebra_75007080(in[0]);
#endif
#if defined ALL
  case 11: return algebra_8031095(in[0]);
#endif
#if defined ALL
  case 12: return algebra_9891259(in[0]);
#endif
#if defined ALL
  case 13: return algebra_24215478(in[0], in[1]);
#endif
#if defined ALL
  case 14: return algebra_28446255(in[0], in[1]);
#endif
#if defined ALL
  case 15: return algebra_30601401(in[0], in[1]);
#endif
#if defined ALL
  case 16: return algebra_4337359(in[0], in[1]);
#endif
#if defined ALL
  case 17: return algebra_71567884(in[0], in[1]);
#endif
#if defined ALL
  case 18: return algebra_80075523(in[0], in[1]);
#endif
#if defined ALL
  case 19: return algebra_75660745(in[0]);
#endif
#if defined ALL
  case 20: return algebra_80055376(in[0]);
#endif
#if defined ALL
  case 21: return algebra_94369130(in[0]);
#endif
#if defined ALL
  case 22: return algebra_10783736(in[0], in[1]);
#endif
#if defined ALL
  case 23: return algebra_32736609(in[0], in[1]);
#endif
#if defined ALL
  case 24: return algebra_86428994(in[0], in[1]);
#endif
#if defined ALL
  case 25: return algebra_32924108(in[0]);
#endif
#if defined ALL
  case 26: return algebra_36935107(in[0]);
#endif
#if defined ALL
  case 27: return algebra_53597408(in[0]);
#endif
#if defined ALL
  case 28: return algebra_5473939(in[0]);
#endif
#if defined ALL
  case 29: return algebra_7141997(in[0]);
#endif
#if defined ALL
  case 30: return algebra_75530998(in[0]);
#endif
#if defined ALL
  case 31: return algebra_47586912(in[0], in[1]);
#endif
#if defined ALL
  case 32: return algebra_90790521(in[0], in[1]);
#endif
#if defined ALL
  case 33: return algebra_93898970(in[0], in[1]);
#endif
#if defined ALL
  case 34: return algebra_35333672(in[0], in[1]);
#endif
#if defined ALL
  case 35: return algebra_51220114(in[0], in[1]);
#endif
#if defined ALL
  case 36: return algebra_61426872(a16_u8 + in[0], in[1], in[2]);
#endif
#if defined ALL
  case 37: return algebra_99208706(a16_i32 + in[0], in[1], in[2]);
#endif
#if defined ALL
  case 38: return algebra_18034483(in[0], in[1]);
#endif
#if defined ALL
  case 39: return algebra_20005180(in[0], in[1]);
#endif
#if defined ALL
  case 40: return algebra_65428105(in[0], in[1]);
#endif
#if defined ALL
  case 41: return algebra_21914807(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 42: return algebra_60744973(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 43: return algebra_72938388(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 44: return algebra_21052560(in[0]);
#endif
#if defined ALL
  case 45: return algebra_22437894(in[0]);
#endif
#if defined ALL
  case 46: return algebra_22931103(in[0]);
#endif
#if defined ALL
  case 47: return algebra_3993336(in[0]);
#endif
#if defined ALL
  case 48: return algebra_80293811(in[0]);
#endif
#if defined ALL
  case 49: return algebra_98924681(in[0]);
#endif
#if defined ALL
  case 50: return algebra_18266533(in[0], in[1]);
#endif
#if defined ALL
  case 51: return algebra_2585638(in[0], in[1]);
#endif
#if defined ALL
  case 52: return algebra_35225887(in[0], in[1]);
#endif
#if defined ALL
  case 53: return algebra_44763920(in[0], in[1]);
#endif
#if defined ALL
  case 54: return algebra_64057990(in[0], in[1]);
#endif
#if defined ALL
  case 55: return algebra_6805250(in[0], in[1]);
#endif
#if defined ALL
  case 56: return algebra_70419593(in[0], in[1]);
#endif
#if defined ALL
  case 57: return algebra_35121461(in[0]);
#endif
#if defined ALL
  case 58: return algebra_56451335(in[0]);
#endif
#if defined ALL
  case 59: return algebra_58660616(in[0]);
#endif
#if defined ALL
  case 60: return algebra_96977981(in[0]);
#endif
#if defined ALL
  case 61: return algebra_29565025(in[0], in[1]);
#endif
#if defined ALL
  case 62: return algebra_41103096(in[0], in[1]);
#endif
#if defined ALL
  case 63: return algebra_79030235(in[0], in[1]);
#endif
#if defined ALL
  case 64: return algebra_44826648(in[0], in[1]);
#endif
#if defined ALL
  case 65: return algebra_94267554(in[0], in[1]);
#endif
#if defined ALL
  case 66: return algebra_41074785(in[0]);
#endif
#if defined ALL
  case 67: return algebra_54905307(in[0]);
#endif
#if defined ALL
  case 68: return algebra_97589624(in[0]);
#endif
#if defined ALL
  case 69: return algebra_33445254(in[0]);
#endif
#if defined ALL
  case 70: return algebra_35701641(in[0]);
#endif
#if defined ALL
  case 71: return algebra_51621171(in[0]);
#endif
#if defined ALL
  case 72: return algebra_171694(in[0]);
#endif
#if defined ALL
  case 73: return algebra_17439201(in[0]);
#endif
#if defined ALL
  case 74: return algebra_75310285(in[0]);
#endif
#if defined ALL
  case 75: return algebra_30065143(in[0]);
#endif
#if defined ALL
  case 76: return algebra_43903821(in[0]);
#endif
#if defined ALL
  case 77: return algebra_77391060(in[0]);
#endif
#if defined ALL
  case 78: return algebra_16721366(in[0]);
#endif
  case 79: return algebra_17145679(in[0]);
#if defined ALL
  case 80: return algebra_88621301(in[0]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 81: return algebra_21059060(in[0]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 82: return algebra_32381421(in[0]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 83: return algebra_3411883(in[0]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 84: return algebra_36585166(in[0]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 85: return algebra_40554177(in[0]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 86: return algebra_5661040(in[0]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 87: return algebra_80249559(in[0]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 88: return algebra_97946328(in[0]);
#endif
#if defined ALL
  case 89: return algebra_38635849(in[0]);
#endif
#if defined ALL
  case 90: return algebra_56527586(in[0]);
#endif
#if defined ALL
  case 91: return algebra_82672763(in[0]);
#endif
#if defined ALL
  case 92: return algebra_97018945(in[0]);
#endif
  case 93: return algebra_39238263(in[0], in[1], in[2]);
#if defined ALL
  case 94: return algebra_4601639(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 95: return algebra_48443227(in[0], in[1], in[2]);
#endif
  case 96: return algebra_54600269(in[0], in[1], in[2]);
#if defined ALL
  case 97: return algebra_5646830(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 98: return algebra_71166786(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 99: return algebra_85344494(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 100: return algebra_86258145(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 101: return algebra_20863216(a16_u64 + in[0], a16_u64 + in[1]);
#endif
#if defined ALL
  case 102: return algebra_24668009(a16_u32 + in[0], a16_u32 + in[1]);
#endif
#if defined ALL
  case 103: return algebra_41603027(a16_u64 + in[0], a16_u64 + in[1]);
#endif
#if defined ALL
  case 104: return algebra_31339648(in[0]);
#endif
  case 105: return algebra_4172340(in[0]);
#if defined ALL
  case 106: return algebra_4860038(in[0]);
#endif
#if defined ALL
  case 107: return algebra_68916396(in[0]);
#endif
#if defined ALL
  case 108: return algebra_8228475(in[0]);
#endif
#if defined ALL
  case 109: return algebra_88278425(in[0]);
#endif
#if defined ALL
  case 110: return algebra_17023404(in[0], in[1]);
#endif
#if defined ALL
  case 111: return algebra_17123381(in[0], in[1]);
#endif
#if defined ALL
  case 112: return algebra_54945935(in[0], in[1]);
#endif
#if defined ALL
  case 113: return algebra_12352861(in[0], in[1]);
#endif
#if defined ALL
  case 114: return algebra_27242059(in[0], in[1]);
#endif
#if defined ALL
  case 115: return algebra_31605060(in[0], in[1]);
#endif
#if defined ALL
  case 116: return algebra_4817328(in[0], in[1]);
#endif
#if defined ALL
  case 117: return algebra_76200049(in[0], in[1]);
#endif
#if defined ALL
  case 118: return algebra_82602878(in[0], in[1]);
#endif
#if defined ALL
  case 119: return algebra_98932940(in[0], in[1]);
#endif
#if defined ALL
  case 120: return algebra_23504844(in[0], in[1]);
#endif
#if defined ALL
  case 121: return algebra_4006255(in[0], in[1]);
#endif
#if defined ALL
  case 122: return algebra_48177493(in[0], in[1]);
#endif
#if defined ALL
  case 123: return algebra_61975279(in[0], in[1]);
#endif
#if defined ALL
  case 124: return algebra_99854915(in[0], in[1]);
#endif
#if defined ALL
  case 125: return algebra_16750497(in[0]);
#endif
#if defined ALL
  case 126: return algebra_25634360(in[0]);
#endif
#if defined ALL
  case 127: return algebra_38555266(in[0]);
#endif
#if defined ALL
  case 128: return algebra_18689855(in[0]);
#endif
#if defined ALL
  case 129: return algebra_49071242(in[0]);
#endif
#if defined ALL
  case 130: return algebra_97951785(in[0]);
#endif
#if defined ALL
  case 131: return algebra_98119344(in[0]);
#endif
#if defined ALL
  case 132: return algebra_19062565(in[0], in[1]);
#endif
#if defined ALL
  case 133: return algebra_30729660(in[0], in[1]);
#endif
#if defined ALL
  case 134: return algebra_35796403(in[0], in[1]);
#endif
#if defined ALL
  case 135: return algebra_68667039(in[0], in[1]);
#endif
#if defined ALL
  case 136: return algebra_9032536(in[0], in[1]);
#endif
#if defined ALL
  case 137: return algebra_58976286(in[0]);
#endif
  case 138: return algebra_60147471(in[0]);
#if defined ALL
  case 139: return algebra_60742444(in[0]);
#endif
#if defined ALL
  case 140: return algebra_65903129(in[0]);
#endif
  case 141: return algebra_67984136(in[0]);
#if defined ALL
  case 142: return algebra_78349078(in[0]);
#endif
#if defined ALL
  case 143: return algebra_8411087(in[0]);
#endif
#if defined ALL
  case 144: return algebra_93034682(in[0]);
#endif
#if defined ALL
  case 145: return algebra_9480252(in[0]);
#endif
#if defined ALL
  case 146: return algebra_9705776(in[0]);
#endif
#if defined ALL
  case 147: return algebra_98101685(in[0]);
#endif
#if defined ALL
  case 148: return algebra_1751599(in[0]);
#endif
#if defined ALL
  case 149: return algebra_72711159(in[0]);
#endif
#if defined ALL
  case 150: return algebra_92376923(in[0]);
#endif
#if defined ALL
  case 151: return algebra_96658260(in[0]);
#endif
#if defined ALL
  case 152: return algebra_19760685(in[0]);
#endif
#if defined ALL
  case 153: return algebra_28644532(in[0]);
#endif
#if defined ALL
  case 154: return algebra_41557518(in[0]);
#endif
#if defined ALL
  case 155: return algebra_88471430(in[0]);
#endif
#if defined ALL
  case 156: return algebra_37566238(in[0], in[1]);
#endif
#if defined ALL
  case 157: return algebra_56189220(in[0], in[1]);
#endif
#if defined ALL
  case 158: return algebra_83871111(in[0], in[1]);
#endif
#if defined ALL
  case 159: return algebra_1081768(a16_u32 + in[0]);
#endif
#if defined ALL
  case 160: return algebra_16026926(a16_i32 + in[0]);
#endif
#if defined ALL
  case 161: return algebra_16939553(a16_u32 + in[0]);
#endif
#if defined ALL
  case 162: return algebra_4827579(a16_i32 + in[0]);
#endif
#if defined ALL
  case 163: return algebra_62363028(a16_u32 + in[0]);
#endif
#if defined ALL
  case 164: return algebra_25281081(a300_u8 + in[0], in[1]);
#endif
  case 165: return algebra_62233484(a300_u8 + in[0], in[1]);
#if defined ALL
  case 166: return algebra_64112003(a300_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 167: return algebra_75846682(a300_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 168: return algebra_14502465(in[0]);
#endif
#if defined ALL
  case 169: return algebra_32573016(in[0]);
#endif
#if defined ALL
  case 170: return algebra_81628770(in[0]);
#endif
#if defined ALL
  case 171: return algebra_1350568(in[0]);
#endif
#if defined ALL
  case 172: return algebra_309744(in[0]);
#endif
#if defined ALL
  case 173: return algebra_51282369(in[0]);
#endif
#if defined ALL
  case 174: return algebra_55421154(in[0]);
#endif
#if defined ALL
  case 175: return algebra_58420686(in[0]);
#endif
#if defined ALL
  case 176: return algebra_92044375(in[0]);
#endif
#if defined ALL
  case 177: return algebra_96340056(in[0]);
#endif
#if defined ALL
  case 178: return algebra_2569278(in[0]);
#endif
#if defined ALL
  case 179: return algebra_3044741(in[0]);
#endif
#if defined ALL
  case 180: return algebra_58120984(in[0]);
#endif
#if defined ALL
  case 181: return algebra_607051(in[0]);
#endif
#if defined ALL
  case 182: return algebra_70452247(in[0]);
#endif
#if defined ALL
  case 183: return algebra_74715790(in[0]);
#endif
#if defined ALL
  case 184: return algebra_89169076(in[0]);
#endif
#if defined ALL
  case 185: return algebra_39182490(in[0]);
#endif
#if defined ALL
  case 186: return algebra_43432889(in[0]);
#endif
#if defined ALL
  case 187: return algebra_49489334(in[0]);
#endif
#if defined ALL
  case 188: return algebra_601740(in[0]);
#endif
#if defined ALL
  case 189: return algebra_66972812(in[0]);
#endif
#if defined ALL
  case 190: return algebra_81150496(in[0]);
#endif
#if defined ALL
  case 191: return algebra_90453039(in[0]);
#endif
#if defined ALL
  case 192: return algebra_22455168(in[0]);
#endif
#if defined ALL
  case 193: return algebra_64415290(in[0]);
#endif
#if defined ALL
  case 194: return algebra_55083462(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 195: return algebra_78429663(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 196: return algebra_97182588(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 197: return algebra_62215614(in[0], in[1]);
#endif
  case 198: return algebra_72028583(in[0], in[1]);
#if defined ALL
  case 199: return algebra_75128580(in[0], in[1]);
#endif
#if defined ALL
  case 200: return algebra_1101628(in[0], in[1]);
#endif
#if defined ALL
  case 201: return algebra_42502933(in[0], in[1]);
#endif
#if defined ALL
  case 202: return algebra_44974649(in[0], in[1]);
#endif
#if defined ALL
  case 203: return algebra_49763866(in[0], in[1]);
#endif
#if defined ALL
  case 204: return algebra_68386336(in[0], in[1]);
#endif
#if defined ALL
  case 205: return algebra_83944579(in[0], in[1]);
#endif
#if defined ALL
  case 206: return algebra_27805727(in[0]);
#endif
#if defined ALL
  case 207: return algebra_34848042(in[0]);
#endif
#if defined ALL
  case 208: return algebra_42291237(in[0]);
#endif
#if defined ALL
  case 209: return algebra_82518543(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 210: return algebra_96016186(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 211: return algebra_96996405(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 212: return algebra_33983605(in[0], in[1]);
#endif
#if defined ALL
  case 213: return algebra_63227990(in[0], in[1]);
#endif
#if defined ALL
  case 214: return algebra_74386511(in[0], in[1]);
#endif
#if defined ALL
  case 215: return algebra_78510400(in[0], in[1]);
#endif
#if defined ALL
  case 216: return algebra_51323893(in[0], in[1]);
#endif
#if defined ALL
  case 217: return algebra_90195279(in[0], in[1]);
#endif
#if defined ALL
  case 218: return algebra_42144262(in[0], in[1]);
#endif
#if defined ALL
  case 219: return algebra_71849509(in[0], in[1]);
#endif
#if defined ALL
  case 220: return algebra_88776863(in[0], in[1]);
#endif
#if defined ALL
  case 221: return algebra_12125958(in[0]);
#endif
#if defined ALL
  case 222: return algebra_50527795(in[0]);
#endif
#if defined ALL
  case 223: return algebra_60034876(in[0]);
#endif
#if defined ALL
  case 224: return algebra_60080927(in[0]);
#endif
#if defined ALL
  case 225: return algebra_43610313(in[0]);
#endif
#if defined ALL
  case 226: return algebra_56367475(in[0]);
#endif
#if defined ALL
  case 227: return algebra_60839141(in[0]);
#endif
#if defined ALL
  case 228: return algebra_61722236(in[0]);
#endif
#if defined ALL
  case 229: return algebra_6468439(in[0]);
#endif
#if defined ALL
  case 230: return algebra_30674621(a16_u8 + in[0], a16_u8 + in[1], a16_u8 + in[2]);
#endif
#if defined ALL
  case 231: return algebra_46552839(a16_u8 + in[0], a16_u8 + in[1], a16_u8 + in[2]);
#endif
#if defined ALL
  case 232: return algebra_18501653(a300_u8 + in[0], a300_u8 + in[1]);
#endif
#if defined ALL
  case 233: return algebra_37001263(a300_u8 + in[0], a300_u8 + in[1]);
#endif
#if defined ALL
  case 234: return algebra_3721692(a300_u8 + in[0], a300_u8 + in[1]);
#endif
#if defined ALL
  case 235: return algebra_42241036(a300_u8 + in[0], a300_u8 + in[1]);
#endif
#if defined ALL
  case 236: return algebra_28947306(a32_u8 + in[0], in[1], in[2]);
#endif
#if defined ALL
  case 237: return algebra_79600336(a32_i16 + in[0], in[1], in[2]);
#endif
#if defined ALL
  case 238: return algebra_2573158(in[0], in[1]);
#endif
#if defined ALL
  case 239: return algebra_37740245(in[0], in[1]);
#endif
#if defined ALL
  case 240: return algebra_54603482(in[0], in[1]);
#endif
#if defined ALL
  case 241: return algebra_59974348(in[0], in[1]);
#endif
#if defined ALL
  case 242: return algebra_78659695(in[0], in[1]);
#endif
#if defined ALL
  case 243: return algebra_93467232(in[0], in[1]);
#endif
#if defined ALL
  case 244: return algebra_11265875(in[0], in[1], in[2]);
#endif
  case 245: return algebra_84330857(in[0], in[1], in[2]);
#if defined ALL
  case 246: return algebra_21498664(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 247: return algebra_30020017(in[0], in[1], in[2]);
#endif
  case 248: return algebra_45898507(in[0], in[1], in[2]);
#if defined ALL
  case 249: return algebra_15033975(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 250: return algebra_1524497(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 251: return algebra_51611227(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 252: return algebra_53538900(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 253: return algebra_7487159(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 254: return algebra_86403533(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 255: return algebra_47947992(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 256: return algebra_82702445(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 257: return algebra_88900194(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 258: return algebra_17840262(in[0], in[1]);
#endif
  case 259: return algebra_22171017(in[0], in[1]);
#if defined ALL
  case 260: return algebra_22336528(in[0], in[1]);
#endif
#if defined ALL
  case 261: return algebra_29509407(in[0], in[1]);
#endif
#if defined ALL
  case 262: return algebra_69654067(in[0], in[1]);
#endif
#if defined ALL
  case 263: return algebra_7268961(in[0], in[1]);
#endif
#if defined ALL
  case 264: return algebra_3048529(in[0]);
#endif
  case 265: return algebra_60036917(in[0]);
#if defined ALL
  case 266: return algebra_72949647(in[0]);
#endif
#if defined ALL
  case 267: return algebra_82891564(in[0]);
#endif
#if defined ALL
  case 268: return algebra_84821027(in[0]);
#endif
  case 269: return algebra_90531968(in[0]);
#if defined ALL
  case 270: return algebra_44240655(in[0], in[1]);
#endif
#if defined ALL
  case 271: return algebra_68687148(in[0], in[1]);
#endif
#if defined ALL
  case 272: return algebra_81468822(in[0], in[1]);
#endif
#if defined ALL
  case 273: return algebra_86757685(in[0], in[1]);
#endif
#if defined ALL
  case 274: return algebra_62268891(in[0]);
#endif
#if defined ALL
  case 275: return algebra_67493614(in[0]);
#endif
#if defined ALL
  case 276: return algebra_76755169(in[0]);
#endif
#if defined ALL
  case 277: return algebra_99691586(in[0]);
#endif
#if defined ALL
  case 278: return algebra_64181895(in[0], in[1]);
#endif
#if defined ALL
  case 279: return algebra_81633469(in[0], in[1]);
#endif
#if defined ALL
  case 280: return algebra_16421620(in[0]);
#endif
  case 281: return algebra_18844019(in[0]);
#if defined ALL
  case 282: return algebra_210892(in[0]);
#endif
  case 283: return algebra_23366629(in[0]);
#if defined ALL
  case 284: return algebra_34894281(in[0]);
#endif
#if defined ALL
  case 285: return algebra_45226694(in[0]);
#endif
#if defined ALL
  case 286: return algebra_64643920(in[0]);
#endif
#if defined ALL
  case 287: return algebra_69702751(in[0]);
#endif
#if defined ALL
  case 288: return algebra_35380458(in[0], in[1]);
#endif
#if defined ALL
  case 289: return algebra_84944720(in[0], in[1]);
#endif
#if defined ALL
  case 290: return algebra_1304805(in[0]);
#endif
#if defined ALL
  case 291: return algebra_38515538(in[0]);
#endif
#if defined ALL
  case 292: return algebra_44655709(in[0]);
#endif
#if defined ALL
  case 293: return algebra_85998568(in[0]);
#endif
#if defined ALL
  case 294: return algebra_87619403(in[0]);
#endif
#if defined ALL
  case 295: return algebra_96870468(in[0]);
#endif
#if defined ALL
  case 296: return algebra_34742893(in[0]);
#endif
#if defined ALL
  case 297: return algebra_60245582(in[0]);
#endif
#if defined ALL
  case 298: return algebra_69918203(in[0]);
#endif
#if defined ALL
  case 299: return algebra_77312244(in[0]);
#endif
#if defined ALL
  case 300: return algebra_30025277(in[0], in[1]);
#endif
#if defined ALL
  case 301: return algebra_37366814(in[0], in[1]);
#endif
#if defined ALL
  case 302: return algebra_6321822(in[0], in[1]);
#endif
  case 303: return algebra_77209352(in[0], in[1]);
#if defined ALL
  case 304: return algebra_82243591(in[0], in[1]);
#endif
#if defined ALL
  case 305: return algebra_3368659(in[0]);
#endif
#if defined ALL
  case 306: return algebra_38001079(in[0]);
#endif
  case 307: return algebra_47268280(in[0]);
#if defined ALL
  case 308: return algebra_8629238(in[0]);
#endif
#if defined ALL
  case 309: return algebra_87102894(in[0]);
#endif
#if defined ALL
  case 310: return algebra_99485089(in[0]);
#endif
#if defined ALL
  case 311: return algebra_67109224(in[0]);
#endif
#if defined ALL
  case 312: return algebra_68844798(in[0]);
#endif
#if defined ALL
  case 313: return algebra_71829489(in[0]);
#endif
#if defined ALL
  case 314: return algebra_86274507(in[0]);
#endif
#if defined ALL
  case 315: return algebra_30892456(in[0], in[1]);
#endif
#if defined ALL
  case 316: return algebra_47852562(in[0], in[1]);
#endif
#if defined ALL
  case 317: return algebra_52935965(in[0], in[1]);
#endif
#if defined ALL
  case 318: return algebra_20433119(in[0], in[1]);
#endif
#if defined ALL
  case 319: return algebra_26271319(in[0], in[1]);
#endif
#if defined ALL
  case 320: return algebra_4721344(in[0], in[1]);
#endif
#if defined ALL
  case 321: return algebra_67322093(in[0], in[1]);
#endif
#if defined ALL
  case 322: return algebra_88652404(in[0], in[1]);
#endif
#if defined ALL
  case 323: return algebra_89597819(in[0], in[1]);
#endif
#if defined ALL
  case 324: return algebra_31257320(in[0], in[1]);
#endif
#if defined ALL
  case 325: return algebra_70260050(in[0], in[1]);
#endif
#if defined ALL
  case 326: return algebra_1764544(in[0], in[1]);
#endif
#if defined ALL
  case 327: return algebra_41823564(in[0], in[1]);
#endif
#if defined ALL
  case 328: return algebra_50389059(in[0], in[1]);
#endif
#if defined ALL
  case 329: return algebra_60103770(in[0], in[1]);
#endif
#if defined ALL
  case 330: return algebra_80818166(in[0], in[1]);
#endif
#if defined ALL
  case 331: return algebra_91439865(in[0], in[1]);
#endif
#if defined ALL
  case 332: return algebra_39468650(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 333: return algebra_89041104(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 334: return algebra_31605468(in[0]);
#endif
#if defined ALL
  case 335: return algebra_80522726(in[0]);
#endif
#if defined ALL
  case 336: return algebra_35773779(in[0]);
#endif
#if defined ALL
  case 337: return algebra_78249833(in[0]);
#endif
#if defined ALL
  case 338: return algebra_12777510(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 339: return algebra_255847(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 340: return algebra_53829637(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 341: return algebra_67572234(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 342: return algebra_14430753(in[0], in[1]);
#endif
#if defined ALL
  case 343: return algebra_53818395(in[0], in[1]);
#endif
#if defined ALL
  case 344: return algebra_95226798(in[0], in[1]);
#endif
#if defined ALL
  case 345: return relations_17991601(in[0]);
#endif
#if defined ALL
  case 346: return relations_5318473(in[0]);
#endif
#if defined ALL
  case 347: return relations_60269981(in[0]);
#endif
#if defined ALL
  case 348: return relations_63230098(in[0]);
#endif
#if defined ALL
  case 349: return relations_92457483(in[0]);
#endif
#if defined ALL
  case 350: return relations_32771151(in[0]);
#endif
#if defined ALL
  case 351: return relations_10488094(in[0], in[1]);
#endif
#if defined ALL
  case 352: return relations_21810439(in[0], in[1]);
#endif
#if defined ALL
  case 353: return relations_2787522(in[0], in[1]);
#endif
#if defined ALL
  case 354: return relations_29300744(in[0], in[1]);
#endif
#if defined ALL
  case 355: return relations_49019947(in[0], in[1]);
#endif
#if defined ALL
  case 356: return relations_51054884(in[0], in[1]);
#endif
#if defined ALL
  case 357: return relations_7795321(in[0], in[1]);
#endif
#if defined ALL
  case 358: return relations_96413329(in[0], in[1]);
#endif
#if defined ALL
  case 359: return relations_1204876(in[0], in[1]);
#endif
#if defined ALL
  case 360: return relations_14404293(in[0], in[1]);
#endif
#if defined ALL
  case 361: return relations_28185802(in[0], in[1]);
#endif
#if defined ALL
  case 362: return relations_28759551(in[0], in[1]);
#endif
#if defined ALL
  case 363: return relations_36669148(in[0], in[1]);
#endif
#if defined ALL
  case 364: return relations_85725670(in[0], in[1]);
#endif
#if defined ALL
  case 365: return relations_89981417(in[0], in[1]);
#endif
#if defined __GNUC__
  case 366: return relations_1224286(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 367: return relations_19184163(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 368: return relations_41167631(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 369: return relations_44228096(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 370: return relations_6207425(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 371: return relations_93133337(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 372: return relations_93318934(in[0], in[1]);
#endif
#if defined ALL
  case 373: return relations_20001543(in[0]);
#endif
#if defined ALL
  case 374: return relations_32651678(in[0]);
#endif
#if defined ALL
  case 375: return relations_33737617(in[0]);
#endif
#if defined ALL
  case 376: return relations_34815240(in[0]);
#endif
#if defined ALL
  case 377: return relations_45540644(in[0]);
#endif
#if defined ALL
  case 378: return relations_47294563(in[0]);
#endif
#if defined ALL
  case 379: return relations_56083770(in[0]);
#endif
#if defined ALL
  case 380: return relations_75639980(in[0]);
#endif
#if defined ALL
  case 381: return relations_8304182(in[0]);
#endif
#if defined ALL
  case 382: return relations_19201042(in[0]);
#endif
#if defined ALL
  case 383: return relations_23260957(in[0]);
#endif
#if defined ALL
  case 384: return relations_34694696(in[0]);
#endif
#if defined ALL
  case 385: return relations_95881504(in[0]);
#endif
#if defined ALL
  case 386: return relations_26982983(in[0]);
#endif
#if defined ALL
  case 387: return relations_28029918(in[0]);
#endif
#if defined ALL
  case 388: return relations_74374756(in[0]);
#endif
#if defined ALL
  case 389: return relations_79365995(in[0]);
#endif
#if defined ALL
  case 390: return relations_44265324(in[0]);
#endif
#if defined ALL
  case 391: return relations_64514895(in[0]);
#endif
#if defined ALL
  case 392: return relations_86749014(in[0]);
#endif
#if defined ALL
  case 393: return relations_35668794(in[0]);
#endif
#if defined ALL
  case 394: return relations_35794741(in[0]);
#endif
#if defined ALL
  case 395: return relations_51844751(in[0]);
#endif
#if defined ALL
  case 396: return relations_8662331(in[0]);
#endif
#if defined ALL
  case 397: return relations_96474147(in[0]);
#endif
#if defined ALL
  case 398: return relations_99715116(in[0]);
#endif
#if defined ALL
  case 399: return relations_2503983(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 400: return relations_46476243(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 401: return relations_57987583(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 402: return relations_58344294(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 403: return relations_59225193(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 404: return relations_36490727(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 405: return relations_40523240(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 406: return relations_45764811(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 407: return relations_80349694(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 408: return relations_983143(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 409: return relations_21986989(in[0]);
#endif
#if defined ALL
  case 410: return relations_22123170(in[0]);
#endif
#if defined ALL
  case 411: return relations_2741504(in[0]);
#endif
#if defined ALL
  case 412: return relations_62939159(in[0]);
#endif
#if defined ALL
  case 413: return relations_85624705(in[0]);
#endif
#if defined ALL
  case 414: return relations_92756366(in[0]);
#endif
#if defined ALL
  case 415: return relations_42131417(in[0], in[1]);
#endif
#if defined ALL
  case 416: return relations_49466106(in[0], in[1]);
#endif
#if defined ALL
  case 417: return relations_86415439(in[0], in[1]);
#endif
  case 418: return relations_87420480(in[0], in[1]);
#if defined ALL
  case 419: return relations_13648560(in[0]);
#endif
#if defined ALL
  case 420: return relations_22237481(in[0]);
#endif
#if defined ALL
  case 421: return relations_24261567(in[0]);
#endif
#if defined ALL
  case 422: return relations_61164298(in[0]);
#endif
#if defined ALL
  case 423: return relations_20152259(in[0], in[1]);
#endif
#if defined ALL
  case 424: return relations_24538060(in[0], in[1]);
#endif
#if defined ALL
  case 425: return relations_35172309(in[0], in[1]);
#endif
#if defined ALL
  case 426: return relations_37628153(in[0], in[1]);
#endif
#if defined ALL
  case 427: return relations_41598183(in[0], in[1]);
#endif
#if defined ALL
  case 428: return relations_42417114(in[0], in[1]);
#endif
#if defined ALL
  case 429: return relations_784608(in[0], in[1]);
#endif
#if defined ALL
  case 430: return relations_11011167(in[0]);
#endif
#if defined ALL
  case 431: return relations_40861126(in[0]);
#endif
#if defined ALL
  case 432: return relations_49088201(in[0]);
#endif
#if defined ALL
  case 433: return relations_61664997(in[0]);
#endif
#if defined ALL
  case 434: return relations_8187208(in[0]);
#endif
  case 435: return relations_15141778(in[0], in[1]);
#if defined ALL
  case 436: return relations_31926432(in[0], in[1]);
#endif
#if defined ALL
  case 437: return relations_91212968(in[0], in[1]);
#endif
#if defined ALL
  case 438: return relations_18897703(in[0]);
#endif
#if defined ALL
  case 439: return relations_20395953(in[0]);
#endif
#if defined ALL
  case 440: return relations_23102774(in[0]);
#endif
  case 441: return relations_2323565(in[0]);
#if defined ALL
  case 442: return relations_23587262(in[0]);
#endif
#if defined ALL
  case 443: return relations_61541636(in[0]);
#endif
#if defined ALL
  case 444: return relations_62486795(in[0]);
#endif
#if defined ALL
  case 445: return relations_86962834(in[0]);
#endif
#if defined ALL
  case 446: return relations_91291293(in[0]);
#endif
#if defined ALL
  case 447: return relations_21469513(in[0]);
#endif
#if defined ALL
  case 448: return relations_30418896(in[0]);
#endif
#if defined ALL
  case 449: return relations_34924870(in[0]);
#endif
#if defined ALL
  case 450: return relations_3768083(in[0]);
#endif
  case 451: return relations_38596575(in[0]);
#if defined ALL
  case 452: return relations_71958771(in[0]);
#endif
#if defined ALL
  case 453: return relations_81261308(in[0]);
#endif
#if defined ALL
  case 454: return relations_8588240(in[0]);
#endif
#if defined ALL
  case 455: return relations_11384251(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 456: return relations_13127981(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 457: return relations_8542227(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 458: return relations_18316084(in[0]);
#endif
#if defined ALL
  case 459: return relations_91381006(in[0]);
#endif
#if defined ALL
  case 460: return relations_2766879(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 461: return relations_6052752(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 462: return relations_70437039(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 463: return relations_74781856(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 464: return relations_82136886(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 465: return relations_18227266(in[0], in[1]);
#endif
#if defined ALL
  case 466: return relations_32705144(in[0], in[1]);
#endif
#if defined ALL
  case 467: return relations_13446208(in[0]);
#endif
#if defined ALL
  case 468: return relations_31647833(in[0]);
#endif
#if defined ALL
  case 469: return relations_47635829(in[0]);
#endif
#if defined ALL
  case 470: return relations_52964986(in[0]);
#endif
#if defined ALL
  case 471: return relations_20378779(in[0], in[1]);
#endif
#if defined ALL
  case 472: return relations_32537346(in[0], in[1]);
#endif
#if defined ALL
  case 473: return relations_33783188(in[0], in[1]);
#endif
#if defined ALL
  case 474: return relations_34507789(in[0], in[1]);
#endif
#if defined ALL
  case 475: return relations_46375864(in[0], in[1]);
#endif
#if defined ALL
  case 476: return relations_50166953(in[0], in[1]);
#endif
#if defined ALL
  case 477: return relations_84428334(in[0], in[1]);
#endif
#if defined ALL
  case 478: return relations_9050156(in[0], in[1]);
#endif
#if defined ALL
  case 479: return relations_60522113(in[0], in[1]);
#endif
#if defined ALL
  case 480: return relations_72258100(in[0], in[1]);
#endif
#if defined ALL
  case 481: return relations_76539451(in[0], in[1]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 482: return relations_37266733(in[0], in[1]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 483: return relations_5248233(in[0], in[1]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 484: return relations_53393560(in[0], in[1]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 485: return relations_54342926(in[0], in[1]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 486: return relations_60770049(in[0], in[1]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 487: return relations_6707392(in[0], in[1]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 488: return relations_99360810(in[0], in[1]);
#endif
#if defined ALL
  case 489: return relations_21401977(in[0], in[1]);
#endif
#if defined ALL
  case 490: return relations_37968502(in[0], in[1]);
#endif
#if defined ALL
  case 491: return relations_86885452(in[0], in[1]);
#endif
#if defined ALL
  case 492: return relations_2358525(a8_u16 + in[0], a8_u16 + in[1]);
#endif
#if defined ALL
  case 493: return relations_29209541(a8_u16 + in[0], a8_u16 + in[1]);
#endif
#if defined ALL
  case 494: return relations_38683594(a8_u16 + in[0], a8_u16 + in[1]);
#endif
#if defined ALL
  case 495: return relations_492376(a8_u16 + in[0], a8_u16 + in[1]);
#endif
#if defined ALL
  case 496: return relations_53131494(a8_u16 + in[0], a8_u16 + in[1]);
#endif
#if defined ALL
  case 497: return relations_63726313(a8_u16 + in[0], a8_u16 + in[1]);
#endif
#if defined ALL
  case 498: return relations_66929244(a8_u16 + in[0], a8_u16 + in[1]);
#endif
#if defined ALL
  case 499: return relations_72742143(a8_u16 + in[0], a8_u16 + in[1]);
#endif
#if defined ALL
  case 500: return relations_79645267(a8_u16 + in[0], a8_u16 + in[1]);
#endif
#if defined ALL
  case 501: return relations_1773366(a150_u64 + in[0], a150_u64 + in[1], a150_u64 + in[2]);
#endif
#if defined ALL
  case 502: return relations_36821308(a150_u64 + in[0], a150_u64 + in[1], a150_u64 + in[2]);
#endif
  case 503: return relations_48442419(a150_u64 + in[0], a150_u64 + in[1], a150_u64 + in[2]);
#if defined ALL
  case 504: return relations_94280997(a150_u32 + in[0], a150_u32 + in[1], a150_u32 + in[2]);
#endif
#if defined ALL
  case 505: return relations_94877321(a150_u64 + in[0], a150_u64 + in[1], a150_u64 + in[2]);
#endif
#if defined ALL
  case 506: return relations_17252937(in[0]);
#endif
#if defined ALL
  case 507: return relations_45765116(in[0]);
#endif
#if defined ALL
  case 508: return relations_93132127(in[0]);
#endif
#if defined ALL
  case 509: return relations_97983430(in[0]);
#endif
#if defined ALL
  case 510: return relations_20641679(in[0]);
#endif
#if defined ALL
  case 511: return relations_2720911(in[0]);
#endif
  case 512: return relations_29107072(in[0]);
#if defined ALL
  case 513: return relations_34439477(in[0]);
#endif
#if defined ALL
  case 514: return relations_45026106(in[0]);
#endif
#if defined ALL
  case 515: return relations_67044515(in[0]);
#endif
#if defined ALL
  case 516: return relations_67957420(in[0]);
#endif
  case 517: return relations_42890184(in[0]);
#if defined ALL
  case 518: return relations_58908274(in[0]);
#endif
#if defined ALL
  case 519: return relations_81781887(in[0]);
#endif
#if defined ALL
  case 520: return relations_29431496(in[0], in[1]);
#endif
#if defined ALL
  case 521: return relations_63317988(in[0], in[1]);
#endif
  case 522: return relations_688971(in[0], in[1]);
#if defined ALL
  case 523: return relations_71553003(in[0], in[1]);
#endif
  case 524: return relations_14113238(in[0]);
#if defined ALL
  case 525: return relations_27256911(in[0]);
#endif
#if defined ALL
  case 526: return relations_43307253(in[0]);
#endif
#if defined ALL
  case 527: return relations_64602732(in[0]);
#endif
#if defined ALL
  case 528: return relations_67846359(in[0], in[1]);
#endif
#if defined ALL
  case 529: return relations_81698402(in[0], in[1]);
#endif
#if defined ALL
  case 530: return relations_81783405(in[0], in[1]);
#endif
#if defined ALL
  case 531: return relations_29844667(in[0], in[1]);
#endif
#if defined ALL
  case 532: return relations_67757313(in[0], in[1]);
#endif
#if defined ALL
  case 533: return relations_16534772(in[0]);
#endif
#if defined ALL
  case 534: return relations_42647149(in[0]);
#endif
#if defined ALL
  case 535: return relations_4307050(in[0]);
#endif
#if defined ALL
  case 536: return relations_45593186(in[0]);
#endif
#if defined ALL
  case 537: return relations_25396188(in[0]);
#endif
#if defined ALL
  case 538: return relations_31518419(in[0]);
#endif
#if defined ALL
  case 539: return relations_32737861(in[0]);
#endif
#if defined ALL
  case 540: return relations_35749194(in[0]);
#endif
#if defined ALL
  case 541: return relations_49795839(in[0]);
#endif
#if defined ALL
  case 542: return relations_52956142(in[0]);
#endif
#if defined ALL
  case 543: return relations_542106(in[0]);
#endif
#if defined ALL
  case 544: return relations_74861670(in[0]);
#endif
#if defined ALL
  case 545: return relations_78878569(in[0]);
#endif
#if defined ALL
  case 546: return relations_85028984(in[0]);
#endif
#if defined ALL
  case 547: return relations_2144279(in[0]);
#endif
#if defined ALL
  case 548: return relations_707406(in[0]);
#endif
#if defined ALL
  case 549: return relations_88570568(in[0]);
#endif
#if defined ALL
  case 550: return relations_48401291(in[0]);
#endif
#if defined ALL
  case 551: return relations_57991998(in[0]);
#endif
#if defined ALL
  case 552: return relations_62330417(in[0]);
#endif
#if defined ALL
  case 553: return relations_44894910(in[0]);
#endif
#if defined ALL
  case 554: return relations_90498059(in[0]);
#endif
#if defined ALL
  case 555: return relations_92378628(in[0]);
#endif
#if defined ALL
  case 556: return relations_29884031(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 557: return relations_67674053(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 558: return relations_30693651(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 559: return relations_43483561(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 560: return relations_14145095(in[0], in[1]);
#endif
#if defined ALL
  case 561: return relations_21978334(in[0], in[1]);
#endif
#if defined ALL
  case 562: return relations_23371848(in[0], in[1]);
#endif
#if defined ALL
  case 563: return relations_60456957(in[0], in[1]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 564: return relations_17928155(in[0], in[1]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 565: return relations_2161046(in[0], in[1]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 566: return relations_48771575(in[0], in[1]);
#endif
#if defined ALL
  case 567: return relations_17314515(in[0]);
#endif
#if defined ALL
  case 568: return relations_45954544(in[0]);
#endif
#if defined ALL
  case 569: return relations_93438282(in[0]);
#endif
#if defined ALL
  case 570: return relations_94532073(in[0]);
#endif
#if defined ALL
  case 571: return relations_38826514(in[0], in[1]);
#endif
#if defined ALL
  case 572: return relations_77829544(in[0], in[1]);
#endif
#if defined ALL
  case 573: return relations_11608099(in[0], in[1]);
#endif
#if defined ALL
  case 574: return relations_57163670(in[0], in[1]);
#endif
#if defined ALL
  case 575: return relations_58083481(in[0], in[1]);
#endif
#if defined ALL
  case 576: return relations_16597716(in[0]);
#endif
#if defined ALL
  case 577: return relations_7458410(in[0]);
#endif
#if defined ALL
  case 578: return relations_89531374(in[0]);
#endif
#if defined ALL
  case 579: return relations_91050317(in[0]);
#endif
#if defined ALL
  case 580: return relations_91176258(in[0]);
#endif
#if defined ALL
  case 581: return relations_55351758(in[0], in[1]);
#endif
#if defined ALL
  case 582: return relations_69158260(in[0], in[1]);
#endif
#if defined ALL
  case 583: return relations_70770135(in[0], in[1]);
#endif
#if defined ALL
  case 584: return relations_13428122(in[0]);
#endif
#if defined ALL
  case 585: return relations_2088548(in[0]);
#endif
#if defined ALL
  case 586: return relations_22440963(in[0]);
#endif
#if defined ALL
  case 587: return relations_27827468(in[0]);
#endif
#if defined ALL
  case 588: return relations_35223225(in[0]);
#endif
#if defined ALL
  case 589: return relations_44763062(in[0]);
#endif
#if defined ALL
  case 590: return relations_60911648(in[0]);
#endif
#if defined ALL
  case 591: return relations_73562415(in[0]);
#endif
#if defined ALL
  case 592: return relations_7519192(in[0]);
#endif
#if defined ALL
  case 593: return relations_97667339(in[0]);
#endif
#if defined ALL
  case 594: return relations_56515293(in[0]);
#endif
#if defined ALL
  case 595: return relations_61241342(in[0]);
#endif
#if defined ALL
  case 596: return relations_62287563(in[0]);
#endif
#if defined ALL
  case 597: return relations_79863492(in[0]);
#endif
#if defined ALL
  case 598: return relations_33227112(in[0], in[1]);
#endif
#if defined ALL
  case 599: return relations_38236519(in[0], in[1]);
#endif
#if defined ALL
  case 600: return relations_51157725(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 601: return relations_17339043(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 602: return relations_50203706(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 603: return relations_63675417(in[0], in[1]);
#endif
#if defined ALL
  case 604: return relations_46958466(a16_u32 + in[0], in[1]);
#endif
#if defined ALL
  case 605: return relations_83729719(a16_i32 + in[0], in[1]);
#endif
#if defined ALL
  case 606: return relations_88009016(a16_i32 + in[0], in[1]);
#endif
#if defined ALL
  case 607: return relations_18921414(in[0]);
#endif
#if defined ALL
  case 608: return relations_25110985(in[0]);
#endif
#if defined ALL
  case 609: return relations_36527868(in[0]);
#endif
#if defined ALL
  case 610: return relations_37649375(in[0]);
#endif
#if defined ALL
  case 611: return relations_40612595(in[0]);
#endif
#if defined ALL
  case 612: return relations_48942701(in[0]);
#endif
#if defined ALL
  case 613: return relations_81872884(in[0]);
#endif
  case 614: return relations_96852311(in[0]);
#if defined ALL
  case 615: return relations_97374926(in[0]);
#endif
#if defined ALL
  case 616: return relations_67999112(in[0]);
#endif
#if defined ALL
  case 617: return relations_75223070(in[0]);
#endif
#if defined ALL
  case 618: return relations_79602705(in[0]);
#endif
#if defined ALL
  case 619: return relations_95096619(in[0]);
#endif
  case 620: return relations_17956867(in[0], in[1]);
#if defined ALL
  case 621: return relations_26153228(in[0], in[1]);
#endif
#if defined ALL
  case 622: return relations_37683624(in[0], in[1]);
#endif
#if defined ALL
  case 623: return relations_4545572(in[0], in[1]);
#endif
#if defined ALL
  case 624: return relations_58689931(in[0], in[1]);
#endif
#if defined ALL
  case 625: return relations_58909369(in[0], in[1]);
#endif
#if defined ALL && defined __SIZEOF_INT128__
  case 626: return relations_64983990(in[0], in[1]);
#endif
  case 627: return relations_76210205(in[0], in[1]);
#if defined ALL
  case 628: return relations_76416062(in[0], in[1]);
#endif
#if defined ALL
  case 629: return relations_98878490(in[0], in[1]);
#endif
#if defined ALL
  case 630: return relations_54943986(in[0], in[1]);
#endif
#if defined ALL
  case 631: return relations_5695878(in[0], in[1]);
#endif
#if defined ALL
  case 632: return relations_92576612(in[0], in[1]);
#endif
#if defined ALL
  case 633: return relations_95807339(in[0], in[1]);
#endif
#if defined ALL
  case 634: return relations_17588268(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 635: return relations_68678159(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 636: return relations_90137494(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 637: return relations_26269676(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 638: return relations_3414790(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 639: return relations_43065315(in[0], in[1], in[2]);
#endif
  case 640: return relations_68884694(in[0], in[1], in[2]);
#if defined ALL
  case 641: return relations_71982709(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 642: return relations_77344378(in[0], in[1], in[2]);
#endif
  case 643: return relations_83624665(in[0], in[1], in[2]);
#if defined ALL
  case 644: return relations_10976762(in[0]);
#endif
#if defined ALL
  case 645: return relations_26460643(in[0]);
#endif
#if defined ALL
  case 646: return relations_51891921(in[0]);
#endif
#if defined ALL
  case 647: return relations_77490393(in[0]);
#endif
#if defined ALL
  case 648: return relations_13376419(in[0], in[1]);
#endif
#if defined ALL
  case 649: return relations_54287641(in[0], in[1]);
#endif
#if defined ALL
  case 650: return relations_90593210(in[0], in[1]);
#endif
#if defined ALL
  case 651: return relations_10527343(a32_u8 + in[0], a32_u8 + in[1]);
#endif
  case 652: return relations_25064288(a32_u8 + in[0], a32_u8 + in[1]);
#if defined ALL
  case 653: return relations_44473334(a32_u8 + in[0], a32_u8 + in[1]);
#endif
#if defined ALL
  case 654: return relations_57887957(a32_u8 + in[0], a32_u8 + in[1]);
#endif
#if defined ALL
  case 655: return relations_144337(in[0], in[1]);
#endif
  case 656: return relations_48182940(in[0], in[1]);
#if defined ALL
  case 657: return relations_50152339(in[0], in[1]);
#endif
  case 658: return relations_82749445(in[0], in[1]);
#if defined ALL
  case 659: return relations_20845958(in[0]);
#endif
#if defined ALL
  case 660: return relations_42857762(in[0]);
#endif
#if defined ALL
  case 661: return relations_45362995(in[0]);
#endif
#if defined ALL
  case 662: return relations_5206249(in[0]);
#endif
#if defined ALL
  case 663: return relations_78192810(in[0]);
#endif
#if defined ALL
  case 664: return relations_78575796(in[0]);
#endif
#if defined ALL
  case 665: return relations_83284133(in[0]);
#endif
#if defined ALL
  case 666: return relations_96359945(in[0]);
#endif
#if defined ALL
  case 667: return relations_96847760(in[0]);
#endif
#if defined ALL
  case 668: return relations_97737119(in[0]);
#endif
#if defined ALL
  case 669: return relations_13312429(in[0]);
#endif
#if defined ALL
  case 670: return relations_27254196(in[0]);
#endif
#if defined ALL
  case 671: return relations_27790487(in[0]);
#endif
#if defined ALL
  case 672: return relations_76171406(in[0]);
#endif
#if defined ALL
  case 673: return relations_1983749(in[0], in[1]);
#endif
#if defined ALL
  case 674: return relations_67389179(in[0], in[1]);
#endif
#if defined ALL
  case 675: return relations_8339323(in[0], in[1]);
#endif
#if defined ALL
  case 676: return relations_27556847(in[0]);
#endif
#if defined ALL
  case 677: return relations_37056707(in[0]);
#endif
#if defined ALL
  case 678: return relations_6753281(in[0]);
#endif
#if defined ALL
  case 679: return relations_50969868(in[0], in[1]);
#endif
#if defined ALL
  case 680: return relations_54630703(in[0], in[1]);
#endif
#if defined ALL
  case 681: return relations_70025493(in[0], in[1]);
#endif
#if defined ALL
  case 682: return relations_92970934(in[0], in[1]);
#endif
#if defined ALL
  case 683: return relations_17477517(in[0], in[1]);
#endif
#if defined ALL
  case 684: return relations_88325652(in[0], in[1]);
#endif
  case 685: return relations_90419895(in[0], in[1]);
#if defined ALL
  case 686: return relations_40139699(in[0]);
#endif
#if defined ALL
  case 687: return relations_91136649(in[0]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 688: return relations_36145346(relations_36145346_argument0[in[0]], relations_36145346_argument1[in[1]], relations_36145346_argument2[in[2]]);
#endif
#if defined ALL
  case 689: return relations_48894328(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 690: return relations_62136289(in[0], in[1], in[2]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 691: return relations_28825728(relations_28825728_argument0[in[0]], relations_28825728_argument1[in[1]]);
#endif
#if defined ALL
  case 692: return relations_43139514(in[0], in[1]);
#endif
#if defined ALL
  case 693: return relations_92208547(in[0], in[1]);
#endif
#if defined ALL
  case 694: return relations_47524320(in[0], in[1]);
#endif
#if defined ALL
  case 695: return relations_89492314(in[0], in[1]);
#endif
#if defined ALL
  case 696: return relations_40814496(in[0]);
#endif
#if defined ALL
  case 697: return relations_45821871(in[0]);
#endif
#if defined ALL
  case 698: return relations_84469914(in[0]);
#endif
#if defined ALL
  case 699: return relations_15492262(in[0]);
#endif
#if defined ALL
  case 700: return relations_3426811(in[0]);
#endif
#if defined ALL
  case 701: return relations_35171376(in[0]);
#endif
#if defined ALL
  case 702: return relations_36296255(in[0]);
#endif
#if defined ALL
  case 703: return relations_48084362(in[0]);
#endif
#if defined ALL
  case 704: return relations_53362053(in[0]);
#endif
#if defined ALL
  case 705: return relations_64965660(in[0]);
#endif
#if defined ALL
  case 706: return relations_69834139(in[0]);
#endif
#if defined ALL
  case 707: return relations_83971597(in[0]);
#endif
#if defined ALL
  case 708: return relations_90701097(in[0]);
#endif
#if defined ALL
  case 709: return relations_12312450(in[0], in[1]);
#endif
#if defined ALL
  case 710: return relations_59644827(in[0], in[1]);
#endif
#if defined ALL
  case 711: return relations_60181176(in[0], in[1]);
#endif
#if defined ALL
  case 712: return relations_88824333(in[0], in[1]);
#endif
  }
  return 0;
}

// The table is reached through a volatile pointer, which hides the inputs from the optimiser.
static const struct Case cases[] = {
#if defined ALL
    {"algebra_33054174", 0, algebra_33054174_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_36276177", 1, algebra_36276177_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_71459911", 2, algebra_71459911_inputs, 12, 4, 0, 0},
#endif
    {"algebra_75761899", 3, algebra_75761899_inputs, 12, 4, 0, 0},
#if defined ALL
    {"algebra_76741860", 4, algebra_76741860_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_10955485", 5, algebra_10955485_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_24164676", 6, algebra_24164676_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_28205643", 7, algebra_28205643_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_28531666", 8, algebra_28531666_inputs, 12, 3, 0, 0},
#endif
    {"algebra_61567847", 9, algebra_61567847_inputs, 12, 3, 0, 0},
#if defined ALL
    {"algebra_75007080", 10, algebra_75007080_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_8031095", 11, algebra_8031095_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_9891259", 12, algebra_9891259_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_24215478", 13, algebra_24215478_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_28446255", 14, algebra_28446255_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_30601401", 15, algebra_30601401_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_4337359", 16, algebra_4337359_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_71567884", 17, algebra_71567884_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_80075523", 18, algebra_80075523_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_75660745", 19, algebra_75660745_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_80055376", 20, algebra_80055376_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_94369130", 21, algebra_94369130_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_10783736", 22, algebra_10783736_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_32736609", 23, algebra_32736609_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_86428994", 24, algebra_86428994_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_32924108", 25, algebra_32924108_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_36935107", 26, algebra_36935107_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_53597408", 27, algebra_53597408_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_5473939", 28, algebra_5473939_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_7141997", 29, algebra_7141997_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_75530998", 30, algebra_75530998_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_47586912", 31, algebra_47586912_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_90790521", 32, algebra_90790521_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_93898970", 33, algebra_93898970_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_35333672", 34, algebra_35333672_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_51220114", 35, algebra_51220114_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_61426872", 36, algebra_61426872_inputs, 12, 5, algebra_61426872_palette, algebra_61426872_arrays},
#endif
#if defined ALL
    {"algebra_99208706", 37, algebra_99208706_inputs, 12, 5, algebra_99208706_palette, algebra_99208706_arrays},
#endif
#if defined ALL
    {"algebra_18034483", 38, algebra_18034483_inputs, 12, 4, algebra_18034483_palette, algebra_18034483_arrays},
#endif
#if defined ALL
    {"algebra_20005180", 39, algebra_20005180_inputs, 12, 4, algebra_20005180_palette, algebra_20005180_arrays},
#endif
#if defined ALL
    {"algebra_65428105", 40, algebra_65428105_inputs, 12, 4, algebra_65428105_palette, algebra_65428105_arrays},
#endif
#if defined ALL
    {"algebra_21914807", 41, algebra_21914807_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"algebra_60744973", 42, algebra_60744973_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"algebra_72938388", 43, algebra_72938388_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"algebra_21052560", 44, algebra_21052560_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_22437894", 45, algebra_22437894_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_22931103", 46, algebra_22931103_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_3993336", 47, algebra_3993336_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_80293811", 48, algebra_80293811_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_98924681", 49, algebra_98924681_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_18266533", 50, algebra_18266533_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_2585638", 51, algebra_2585638_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_35225887", 52, algebra_35225887_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_44763920", 53, algebra_44763920_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_64057990", 54, algebra_64057990_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_6805250", 55, algebra_6805250_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_70419593", 56, algebra_70419593_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_35121461", 57, algebra_35121461_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_56451335", 58, algebra_56451335_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_58660616", 59, algebra_58660616_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_96977981", 60, algebra_96977981_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_29565025", 61, algebra_29565025_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_41103096", 62, algebra_41103096_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_79030235", 63, algebra_79030235_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_44826648", 64, algebra_44826648_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_94267554", 65, algebra_94267554_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_41074785", 66, algebra_41074785_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_54905307", 67, algebra_54905307_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_97589624", 68, algebra_97589624_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_33445254", 69, algebra_33445254_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_35701641", 70, algebra_35701641_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_51621171", 71, algebra_51621171_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_171694", 72, algebra_171694_inputs, 4, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_17439201", 73, algebra_17439201_inputs, 4, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_75310285", 74, algebra_75310285_inputs, 3, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_30065143", 75, algebra_30065143_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_43903821", 76, algebra_43903821_inputs, 8, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_77391060", 77, algebra_77391060_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_16721366", 78, algebra_16721366_inputs, 12, 3, 0, 0},
#endif
    {"algebra_17145679", 79, algebra_17145679_inputs, 4, 3, 0, 0},
#if defined ALL
    {"algebra_88621301", 80, algebra_88621301_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"algebra_21059060", 81, algebra_21059060_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"algebra_32381421", 82, algebra_32381421_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"algebra_3411883", 83, algebra_3411883_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"algebra_36585166", 84, algebra_36585166_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"algebra_40554177", 85, algebra_40554177_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"algebra_5661040", 86, algebra_5661040_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"algebra_80249559", 87, algebra_80249559_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"algebra_97946328", 88, algebra_97946328_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_38635849", 89, algebra_38635849_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_56527586", 90, algebra_56527586_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_82672763", 91, algebra_82672763_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_97018945", 92, algebra_97018945_inputs, 12, 3, 0, 0},
#endif
    {"algebra_39238263", 93, algebra_39238263_inputs, 12, 5, 0, 0},
#if defined ALL
    {"algebra_4601639", 94, algebra_4601639_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"algebra_48443227", 95, algebra_48443227_inputs, 12, 5, 0, 0},
#endif
    {"algebra_54600269", 96, algebra_54600269_inputs, 12, 5, 0, 0},
#if defined ALL
    {"algebra_5646830", 97, algebra_5646830_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"algebra_71166786", 98, algebra_71166786_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"algebra_85344494", 99, algebra_85344494_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"algebra_86258145", 100, algebra_86258145_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"algebra_20863216", 101, algebra_20863216_inputs, 12, 4, algebra_20863216_palette, algebra_20863216_arrays},
#endif
#if defined ALL
    {"algebra_24668009", 102, algebra_24668009_inputs, 12, 4, algebra_24668009_palette, algebra_24668009_arrays},
#endif
#if defined ALL
    {"algebra_41603027", 103, algebra_41603027_inputs, 12, 4, algebra_41603027_palette, algebra_41603027_arrays},
#endif
#if defined ALL
    {"algebra_31339648", 104, algebra_31339648_inputs, 12, 3, 0, 0},
#endif
    {"algebra_4172340", 105, algebra_4172340_inputs, 12, 3, 0, 0},
#if defined ALL
    {"algebra_4860038", 106, algebra_4860038_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_68916396", 107, algebra_68916396_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_8228475", 108, algebra_8228475_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_88278425", 109, algebra_88278425_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_17023404", 110, algebra_17023404_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_17123381", 111, algebra_17123381_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_54945935", 112, algebra_54945935_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_12352861", 113, algebra_12352861_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_27242059", 114, algebra_27242059_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_31605060", 115, algebra_31605060_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_4817328", 116, algebra_4817328_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_76200049", 117, algebra_76200049_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_82602878", 118, algebra_82602878_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_98932940", 119, algebra_98932940_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_23504844", 120, algebra_23504844_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_4006255", 121, algebra_4006255_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_48177493", 122, algebra_48177493_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_61975279", 123, algebra_61975279_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_99854915", 124, algebra_99854915_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_16750497", 125, algebra_16750497_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_25634360", 126, algebra_25634360_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_38555266", 127, algebra_38555266_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_18689855", 128, algebra_18689855_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_49071242", 129, algebra_49071242_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_97951785", 130, algebra_97951785_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_98119344", 131, algebra_98119344_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_19062565", 132, algebra_19062565_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_30729660", 133, algebra_30729660_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_35796403", 134, algebra_35796403_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_68667039", 135, algebra_68667039_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_9032536", 136, algebra_9032536_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_58976286", 137, algebra_58976286_inputs, 12, 3, 0, 0},
#endif
    {"algebra_60147471", 138, algebra_60147471_inputs, 12, 3, 0, 0},
#if defined ALL
    {"algebra_60742444", 139, algebra_60742444_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_65903129", 140, algebra_65903129_inputs, 12, 3, 0, 0},
#endif
    {"algebra_67984136", 141, algebra_67984136_inputs, 12, 3, 0, 0},
#if defined ALL
    {"algebra_78349078", 142, algebra_78349078_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_8411087", 143, algebra_8411087_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_93034682", 144, algebra_93034682_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_9480252", 145, algebra_9480252_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_9705776", 146, algebra_9705776_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_98101685", 147, algebra_98101685_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_1751599", 148, algebra_1751599_inputs, 7, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_72711159", 149, algebra_72711159_inputs, 7, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_92376923", 150, algebra_92376923_inputs, 7, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_96658260", 151, algebra_96658260_inputs, 7, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_19760685", 152, algebra_19760685_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_28644532", 153, algebra_28644532_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_41557518", 154, algebra_41557518_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_88471430", 155, algebra_88471430_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_37566238", 156, algebra_37566238_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_56189220", 157, algebra_56189220_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_83871111", 158, algebra_83871111_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_1081768", 159, algebra_1081768_inputs, 12, 3, algebra_1081768_palette, algebra_1081768_arrays},
#endif
#if defined ALL
    {"algebra_16026926", 160, algebra_16026926_inputs, 12, 3, algebra_16026926_palette, algebra_16026926_arrays},
#endif
#if defined ALL
    {"algebra_16939553", 161, algebra_16939553_inputs, 12, 3, algebra_16939553_palette, algebra_16939553_arrays},
#endif
#if defined ALL
    {"algebra_4827579", 162, algebra_4827579_inputs, 12, 3, algebra_4827579_palette, algebra_4827579_arrays},
#endif
#if defined ALL
    {"algebra_62363028", 163, algebra_62363028_inputs, 12, 3, algebra_62363028_palette, algebra_62363028_arrays},
#endif
#if defined ALL
    {"algebra_25281081", 164, algebra_25281081_inputs, 12, 4, algebra_25281081_palette, algebra_25281081_arrays},
#endif
    {"algebra_62233484", 165, algebra_62233484_inputs, 12, 4, algebra_62233484_palette, algebra_62233484_arrays},
#if defined ALL
    {"algebra_64112003", 166, algebra_64112003_inputs, 12, 4, algebra_64112003_palette, algebra_64112003_arrays},
#endif
#if defined ALL
    {"algebra_75846682", 167, algebra_75846682_inputs, 12, 4, algebra_75846682_palette, algebra_75846682_arrays},
#endif
#if defined ALL
    {"algebra_14502465", 168, algebra_14502465_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_32573016", 169, algebra_32573016_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_81628770", 170, algebra_81628770_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_1350568", 171, algebra_1350568_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_309744", 172, algebra_309744_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_51282369", 173, algebra_51282369_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_55421154", 174, algebra_55421154_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_58420686", 175, algebra_58420686_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_92044375", 176, algebra_92044375_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_96340056", 177, algebra_96340056_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_2569278", 178, algebra_2569278_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_3044741", 179, algebra_3044741_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_58120984", 180, algebra_58120984_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_607051", 181, algebra_607051_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_70452247", 182, algebra_70452247_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_74715790", 183, algebra_74715790_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_89169076", 184, algebra_89169076_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_39182490", 185, algebra_39182490_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_43432889", 186, algebra_43432889_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_49489334", 187, algebra_49489334_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_601740", 188, algebra_601740_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_66972812", 189, algebra_66972812_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_81150496", 190, algebra_81150496_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_90453039", 191, algebra_90453039_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_22455168", 192, algebra_22455168_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_64415290", 193, algebra_64415290_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_55083462", 194, algebra_55083462_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"algebra_78429663", 195, algebra_78429663_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"algebra_97182588", 196, algebra_97182588_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"algebra_62215614", 197, algebra_62215614_inputs, 12, 4, 0, 0},
#endif
    {"algebra_72028583", 198, algebra_72028583_inputs, 12, 4, 0, 0},
#if defined ALL
    {"algebra_75128580", 199, algebra_75128580_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_1101628", 200, algebra_1101628_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_42502933", 201, algebra_42502933_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_44974649", 202, algebra_44974649_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_49763866", 203, algebra_49763866_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_68386336", 204, algebra_68386336_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_83944579", 205, algebra_83944579_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_27805727", 206, algebra_27805727_inputs, 6, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_34848042", 207, algebra_34848042_inputs, 6, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_42291237", 208, algebra_42291237_inputs, 6, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_82518543", 209, algebra_82518543_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"algebra_96016186", 210, algebra_96016186_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"algebra_96996405", 211, algebra_96996405_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"algebra_33983605", 212, algebra_33983605_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_63227990", 213, algebra_63227990_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_74386511", 214, algebra_74386511_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_78510400", 215, algebra_78510400_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_51323893", 216, algebra_51323893_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_90195279", 217, algebra_90195279_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_42144262", 218, algebra_42144262_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_71849509", 219, algebra_71849509_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_88776863", 220, algebra_88776863_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_12125958", 221, algebra_12125958_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_50527795", 222, algebra_50527795_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_60034876", 223, algebra_60034876_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_60080927", 224, algebra_60080927_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_43610313", 225, algebra_43610313_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_56367475", 226, algebra_56367475_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_60839141", 227, algebra_60839141_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_61722236", 228, algebra_61722236_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_6468439", 229, algebra_6468439_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_30674621", 230, algebra_30674621_inputs, 12, 5, algebra_30674621_palette, algebra_30674621_arrays},
#endif
#if defined ALL
    {"algebra_46552839", 231, algebra_46552839_inputs, 12, 5, algebra_46552839_palette, algebra_46552839_arrays},
#endif
#if defined ALL
    {"algebra_18501653", 232, algebra_18501653_inputs, 12, 4, algebra_18501653_palette, algebra_18501653_arrays},
#endif
#if defined ALL
    {"algebra_37001263", 233, algebra_37001263_inputs, 12, 4, algebra_37001263_palette, algebra_37001263_arrays},
#endif
#if defined ALL
    {"algebra_3721692", 234, algebra_3721692_inputs, 12, 4, algebra_3721692_palette, algebra_3721692_arrays},
#endif
#if defined ALL
    {"algebra_42241036", 235, algebra_42241036_inputs, 12, 4, algebra_42241036_palette, algebra_42241036_arrays},
#endif
#if defined ALL
    {"algebra_28947306", 236, algebra_28947306_inputs, 12, 5, algebra_28947306_palette, algebra_28947306_arrays},
#endif
#if defined ALL
    {"algebra_79600336", 237, algebra_79600336_inputs, 12, 5, algebra_79600336_palette, algebra_79600336_arrays},
#endif
#if defined ALL
    {"algebra_2573158", 238, algebra_2573158_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_37740245", 239, algebra_37740245_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_54603482", 240, algebra_54603482_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_59974348", 241, algebra_59974348_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_78659695", 242, algebra_78659695_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_93467232", 243, algebra_93467232_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_11265875", 244, algebra_11265875_inputs, 12, 5, 0, 0},
#endif
    {"algebra_84330857", 245, algebra_84330857_inputs, 12, 5, 0, 0},
#if defined ALL
    {"algebra_21498664", 246, algebra_21498664_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"algebra_30020017", 247, algebra_30020017_inputs, 12, 5, 0, 0},
#endif
    {"algebra_45898507", 248, algebra_45898507_inputs, 12, 5, 0, 0},
#if defined ALL
    {"algebra_15033975", 249, algebra_15033975_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"algebra_1524497", 250, algebra_1524497_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"algebra_51611227", 251, algebra_51611227_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"algebra_53538900", 252, algebra_53538900_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"algebra_7487159", 253, algebra_7487159_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"algebra_86403533", 254, algebra_86403533_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"algebra_47947992", 255, algebra_47947992_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"algebra_82702445", 256, algebra_82702445_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"algebra_88900194", 257, algebra_88900194_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"algebra_17840262", 258, algebra_17840262_inputs, 12, 4, 0, 0},
#endif
    {"algebra_22171017", 259, algebra_22171017_inputs, 12, 4, 0, 0},
#if defined ALL
    {"algebra_22336528", 260, algebra_22336528_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_29509407", 261, algebra_29509407_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_69654067", 262, algebra_69654067_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_7268961", 263, algebra_7268961_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_3048529", 264, algebra_3048529_inputs, 12, 3, 0, 0},
#endif
    {"algebra_60036917", 265, algebra_60036917_inputs, 12, 3, 0, 0},
#if defined ALL
    {"algebra_72949647", 266, algebra_72949647_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_82891564", 267, algebra_82891564_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_84821027", 268, algebra_84821027_inputs, 12, 3, 0, 0},
#endif
    {"algebra_90531968", 269, algebra_90531968_inputs, 12, 3, 0, 0},
#if defined ALL
    {"algebra_44240655", 270, algebra_44240655_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_68687148", 271, algebra_68687148_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_81468822", 272, algebra_81468822_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_86757685", 273, algebra_86757685_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_62268891", 274, algebra_62268891_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_67493614", 275, algebra_67493614_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_76755169", 276, algebra_76755169_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_99691586", 277, algebra_99691586_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_64181895", 278, algebra_64181895_inputs, 9, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_81633469", 279, algebra_81633469_inputs, 3, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_16421620", 280, algebra_16421620_inputs, 12, 3, 0, 0},
#endif
    {"algebra_18844019", 281, algebra_18844019_inputs, 12, 3, 0, 0},
#if defined ALL
    {"algebra_210892", 282, algebra_210892_inputs, 12, 3, 0, 0},
#endif
    {"algebra_23366629", 283, algebra_23366629_inputs, 12, 3, 0, 0},
#if defined ALL
    {"algebra_34894281", 284, algebra_34894281_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_45226694", 285, algebra_45226694_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_64643920", 286, algebra_64643920_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_69702751", 287, algebra_69702751_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_35380458", 288, algebra_35380458_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_84944720", 289, algebra_84944720_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_1304805", 290, algebra_1304805_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_38515538", 291, algebra_38515538_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_44655709", 292, algebra_44655709_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_85998568", 293, algebra_85998568_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_87619403", 294, algebra_87619403_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_96870468", 295, algebra_96870468_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_34742893", 296, algebra_34742893_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_60245582", 297, algebra_60245582_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_69918203", 298, algebra_69918203_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_77312244", 299, algebra_77312244_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_30025277", 300, algebra_30025277_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_37366814", 301, algebra_37366814_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_6321822", 302, algebra_6321822_inputs, 12, 4, 0, 0},
#endif
    {"algebra_77209352", 303, algebra_77209352_inputs, 12, 4, 0, 0},
#if defined ALL
    {"algebra_82243591", 304, algebra_82243591_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_3368659", 305, algebra_3368659_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_38001079", 306, algebra_38001079_inputs, 12, 3, 0, 0},
#endif
    {"algebra_47268280", 307, algebra_47268280_inputs, 12, 3, 0, 0},
#if defined ALL
    {"algebra_8629238", 308, algebra_8629238_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_87102894", 309, algebra_87102894_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_99485089", 310, algebra_99485089_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_67109224", 311, algebra_67109224_inputs, 8, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_68844798", 312, algebra_68844798_inputs, 8, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_71829489", 313, algebra_71829489_inputs, 8, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_86274507", 314, algebra_86274507_inputs, 5, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_30892456", 315, algebra_30892456_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_47852562", 316, algebra_47852562_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_52935965", 317, algebra_52935965_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_20433119", 318, algebra_20433119_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_26271319", 319, algebra_26271319_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_4721344", 320, algebra_4721344_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_67322093", 321, algebra_67322093_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_88652404", 322, algebra_88652404_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_89597819", 323, algebra_89597819_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_31257320", 324, algebra_31257320_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_70260050", 325, algebra_70260050_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_1764544", 326, algebra_1764544_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_41823564", 327, algebra_41823564_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_50389059", 328, algebra_50389059_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_60103770", 329, algebra_60103770_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_80818166", 330, algebra_80818166_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_91439865", 331, algebra_91439865_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_39468650", 332, algebra_39468650_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"algebra_89041104", 333, algebra_89041104_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"algebra_31605468", 334, algebra_31605468_inputs, 4, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_80522726", 335, algebra_80522726_inputs, 4, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_35773779", 336, algebra_35773779_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_78249833", 337, algebra_78249833_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"algebra_12777510", 338, algebra_12777510_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"algebra_255847", 339, algebra_255847_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"algebra_53829637", 340, algebra_53829637_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"algebra_67572234", 341, algebra_67572234_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"algebra_14430753", 342, algebra_14430753_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_53818395", 343, algebra_53818395_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"algebra_95226798", 344, algebra_95226798_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_17991601", 345, relations_17991601_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_5318473", 346, relations_5318473_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_60269981", 347, relations_60269981_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_63230098", 348, relations_63230098_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_92457483", 349, relations_92457483_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_32771151", 350, relations_32771151_inputs, 12, 3, relations_32771151_palette, relations_32771151_arrays},
#endif
#if defined ALL
    {"relations_10488094", 351, relations_10488094_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_21810439", 352, relations_21810439_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_2787522", 353, relations_2787522_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_29300744", 354, relations_29300744_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_49019947", 355, relations_49019947_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_51054884", 356, relations_51054884_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_7795321", 357, relations_7795321_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_96413329", 358, relations_96413329_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_1204876", 359, relations_1204876_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_14404293", 360, relations_14404293_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_28185802", 361, relations_28185802_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_28759551", 362, relations_28759551_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_36669148", 363, relations_36669148_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_85725670", 364, relations_85725670_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_89981417", 365, relations_89981417_inputs, 12, 4, 0, 0},
#endif
#if defined __GNUC__
    {"relations_1224286", 366, relations_1224286_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"relations_19184163", 367, relations_19184163_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"relations_41167631", 368, relations_41167631_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"relations_44228096", 369, relations_44228096_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"relations_6207425", 370, relations_6207425_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"relations_93133337", 371, relations_93133337_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"relations_93318934", 372, relations_93318934_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_20001543", 373, relations_20001543_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_32651678", 374, relations_32651678_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_33737617", 375, relations_33737617_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_34815240", 376, relations_34815240_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_45540644", 377, relations_45540644_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_47294563", 378, relations_47294563_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_56083770", 379, relations_56083770_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_75639980", 380, relations_75639980_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_8304182", 381, relations_8304182_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_19201042", 382, relations_19201042_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_23260957", 383, relations_23260957_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_34694696", 384, relations_34694696_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_95881504", 385, relations_95881504_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_26982983", 386, relations_26982983_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_28029918", 387, relations_28029918_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_74374756", 388, relations_74374756_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_79365995", 389, relations_79365995_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_44265324", 390, relations_44265324_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_64514895", 391, relations_64514895_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_86749014", 392, relations_86749014_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_35668794", 393, relations_35668794_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_35794741", 394, relations_35794741_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_51844751", 395, relations_51844751_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_8662331", 396, relations_8662331_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_96474147", 397, relations_96474147_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_99715116", 398, relations_99715116_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_2503983", 399, relations_2503983_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"relations_46476243", 400, relations_46476243_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"relations_57987583", 401, relations_57987583_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"relations_58344294", 402, relations_58344294_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"relations_59225193", 403, relations_59225193_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"relations_36490727", 404, relations_36490727_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"relations_40523240", 405, relations_40523240_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"relations_45764811", 406, relations_45764811_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"relations_80349694", 407, relations_80349694_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"relations_983143", 408, relations_983143_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"relations_21986989", 409, relations_21986989_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_22123170", 410, relations_22123170_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_2741504", 411, relations_2741504_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_62939159", 412, relations_62939159_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_85624705", 413, relations_85624705_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_92756366", 414, relations_92756366_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_42131417", 415, relations_42131417_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_49466106", 416, relations_49466106_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_86415439", 417, relations_86415439_inputs, 12, 4, 0, 0},
#endif
    {"relations_87420480", 418, relations_87420480_inputs, 12, 4, 0, 0},
#if defined ALL
    {"relations_13648560", 419, relations_13648560_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_22237481", 420, relations_22237481_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_24261567", 421, relations_24261567_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_61164298", 422, relations_61164298_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_20152259", 423, relations_20152259_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_24538060", 424, relations_24538060_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_35172309", 425, relations_35172309_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_37628153", 426, relations_37628153_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_41598183", 427, relations_41598183_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_42417114", 428, relations_42417114_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_784608", 429, relations_784608_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_11011167", 430, relations_11011167_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_40861126", 431, relations_40861126_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_49088201", 432, relations_49088201_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_61664997", 433, relations_61664997_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_8187208", 434, relations_8187208_inputs, 12, 3, 0, 0},
#endif
    {"relations_15141778", 435, relations_15141778_inputs, 12, 4, 0, 0},
#if defined ALL
    {"relations_31926432", 436, relations_31926432_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_91212968", 437, relations_91212968_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_18897703", 438, relations_18897703_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_20395953", 439, relations_20395953_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_23102774", 440, relations_23102774_inputs, 12, 3, 0, 0},
#endif
    {"relations_2323565", 441, relations_2323565_inputs, 12, 3, 0, 0},
#if defined ALL
    {"relations_23587262", 442, relations_23587262_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_61541636", 443, relations_61541636_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_62486795", 444, relations_62486795_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_86962834", 445, relations_86962834_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_91291293", 446, relations_91291293_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_21469513", 447, relations_21469513_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_30418896", 448, relations_30418896_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_34924870", 449, relations_34924870_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_3768083", 450, relations_3768083_inputs, 12, 3, 0, 0},
#endif
    {"relations_38596575", 451, relations_38596575_inputs, 12, 3, 0, 0},
#if defined ALL
    {"relations_71958771", 452, relations_71958771_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_81261308", 453, relations_81261308_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_8588240", 454, relations_8588240_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_11384251", 455, relations_11384251_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"relations_13127981", 456, relations_13127981_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"relations_8542227", 457, relations_8542227_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"relations_18316084", 458, relations_18316084_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_91381006", 459, relations_91381006_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_2766879", 460, relations_2766879_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"relations_6052752", 461, relations_6052752_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"relations_70437039", 462, relations_70437039_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"relations_74781856", 463, relations_74781856_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"relations_82136886", 464, relations_82136886_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"relations_18227266", 465, relations_18227266_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_32705144", 466, relations_32705144_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_13446208", 467, relations_13446208_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_31647833", 468, relations_31647833_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_47635829", 469, relations_47635829_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_52964986", 470, relations_52964986_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_20378779", 471, relations_20378779_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_32537346", 472, relations_32537346_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_33783188", 473, relations_33783188_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_34507789", 474, relations_34507789_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_46375864", 475, relations_46375864_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_50166953", 476, relations_50166953_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_84428334", 477, relations_84428334_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_9050156", 478, relations_9050156_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_60522113", 479, relations_60522113_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_72258100", 480, relations_72258100_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_76539451", 481, relations_76539451_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"relations_37266733", 482, relations_37266733_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"relations_5248233", 483, relations_5248233_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"relations_53393560", 484, relations_53393560_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"relations_54342926", 485, relations_54342926_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"relations_60770049", 486, relations_60770049_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"relations_6707392", 487, relations_6707392_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"relations_99360810", 488, relations_99360810_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_21401977", 489, relations_21401977_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_37968502", 490, relations_37968502_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_86885452", 491, relations_86885452_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_2358525", 492, relations_2358525_inputs, 12, 4, relations_2358525_palette, relations_2358525_arrays},
#endif
#if defined ALL
    {"relations_29209541", 493, relations_29209541_inputs, 12, 4, relations_29209541_palette, relations_29209541_arrays},
#endif
#if defined ALL
    {"relations_38683594", 494, relations_38683594_inputs, 12, 4, relations_38683594_palette, relations_38683594_arrays},
#endif
#if defined ALL
    {"relations_492376", 495, relations_492376_inputs, 12, 4, relations_492376_palette, relations_492376_arrays},
#endif
#if defined ALL
    {"relations_53131494", 496, relations_53131494_inputs, 12, 4, relations_53131494_palette, relations_53131494_arrays},
#endif
#if defined ALL
    {"relations_63726313", 497, relations_63726313_inputs, 12, 4, relations_63726313_palette, relations_63726313_arrays},
#endif
#if defined ALL
    {"relations_66929244", 498, relations_66929244_inputs, 12, 4, relations_66929244_palette, relations_66929244_arrays},
#endif
#if defined ALL
    {"relations_72742143", 499, relations_72742143_inputs, 12, 4, relations_72742143_palette, relations_72742143_arrays},
#endif
#if defined ALL
    {"relations_79645267", 500, relations_79645267_inputs, 12, 4, relations_79645267_palette, relations_79645267_arrays},
#endif
#if defined ALL
    {"relations_1773366", 501, relations_1773366_inputs, 12, 5, relations_1773366_palette, relations_1773366_arrays},
#endif
#if defined ALL
    {"relations_36821308", 502, relations_36821308_inputs, 12, 5, relations_36821308_palette, relations_36821308_arrays},
#endif
    {"relations_48442419", 503, relations_48442419_inputs, 12, 5, relations_48442419_palette, relations_48442419_arrays},
#if defined ALL
    {"relations_94280997", 504, relations_94280997_inputs, 12, 5, relations_94280997_palette, relations_94280997_arrays},
#endif
#if defined ALL
    {"relations_94877321", 505, relations_94877321_inputs, 12, 5, relations_94877321_palette, relations_94877321_arrays},
#endif
#if defined ALL
    {"relations_17252937", 506, relations_17252937_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_45765116", 507, relations_45765116_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_93132127", 508, relations_93132127_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_97983430", 509, relations_97983430_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_20641679", 510, relations_20641679_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_2720911", 511, relations_2720911_inputs, 12, 3, 0, 0},
#endif
    {"relations_29107072", 512, relations_29107072_inputs, 12, 3, 0, 0},
#if defined ALL
    {"relations_34439477", 513, relations_34439477_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_45026106", 514, relations_45026106_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_67044515", 515, relations_67044515_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_67957420", 516, relations_67957420_inputs, 12, 3, 0, 0},
#endif
    {"relations_42890184", 517, relations_42890184_inputs, 12, 3, 0, 0},
#if defined ALL
    {"relations_58908274", 518, relations_58908274_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_81781887", 519, relations_81781887_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_29431496", 520, relations_29431496_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_63317988", 521, relations_63317988_inputs, 12, 4, 0, 0},
#endif
    {"relations_688971", 522, relations_688971_inputs, 12, 4, 0, 0},
#if defined ALL
    {"relations_71553003", 523, relations_71553003_inputs, 12, 4, 0, 0},
#endif
    {"relations_14113238", 524, relations_14113238_inputs, 12, 3, 0, 0},
#if defined ALL
    {"relations_27256911", 525, relations_27256911_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_43307253", 526, relations_43307253_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_64602732", 527, relations_64602732_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_67846359", 528, relations_67846359_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_81698402", 529, relations_81698402_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_81783405", 530, relations_81783405_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_29844667", 531, relations_29844667_inputs, 9, 4, 0, 0},
#endif
#if defined ALL
    {"relations_67757313", 532, relations_67757313_inputs, 9, 4, 0, 0},
#endif
#if defined ALL
    {"relations_16534772", 533, relations_16534772_inputs, 2, 3, 0, 0},
#endif
#if defined ALL
    {"relations_42647149", 534, relations_42647149_inputs, 2, 3, 0, 0},
#endif
#if defined ALL
    {"relations_4307050", 535, relations_4307050_inputs, 2, 3, 0, 0},
#endif
#if defined ALL
    {"relations_45593186", 536, relations_45593186_inputs, 2, 3, 0, 0},
#endif
#if defined ALL
    {"relations_25396188", 537, relations_25396188_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_31518419", 538, relations_31518419_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_32737861", 539, relations_32737861_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_35749194", 540, relations_35749194_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_49795839", 541, relations_49795839_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_52956142", 542, relations_52956142_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_542106", 543, relations_542106_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_74861670", 544, relations_74861670_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_78878569", 545, relations_78878569_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_85028984", 546, relations_85028984_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_2144279", 547, relations_2144279_inputs, 12, 3, relations_2144279_palette, relations_2144279_arrays},
#endif
#if defined ALL
    {"relations_707406", 548, relations_707406_inputs, 12, 3, relations_707406_palette, relations_707406_arrays},
#endif
#if defined ALL
    {"relations_88570568", 549, relations_88570568_inputs, 12, 3, relations_88570568_palette, relations_88570568_arrays},
#endif
#if defined ALL
    {"relations_48401291", 550, relations_48401291_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_57991998", 551, relations_57991998_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_62330417", 552, relations_62330417_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_44894910", 553, relations_44894910_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_90498059", 554, relations_90498059_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_92378628", 555, relations_92378628_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_29884031", 556, relations_29884031_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"relations_67674053", 557, relations_67674053_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"relations_30693651", 558, relations_30693651_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"relations_43483561", 559, relations_43483561_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"relations_14145095", 560, relations_14145095_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_21978334", 561, relations_21978334_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_23371848", 562, relations_23371848_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_60456957", 563, relations_60456957_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"relations_17928155", 564, relations_17928155_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"relations_2161046", 565, relations_2161046_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"relations_48771575", 566, relations_48771575_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_17314515", 567, relations_17314515_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_45954544", 568, relations_45954544_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_93438282", 569, relations_93438282_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_94532073", 570, relations_94532073_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_38826514", 571, relations_38826514_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_77829544", 572, relations_77829544_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_11608099", 573, relations_11608099_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_57163670", 574, relations_57163670_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_58083481", 575, relations_58083481_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_16597716", 576, relations_16597716_inputs, 5, 3, 0, 0},
#endif
#if defined ALL
    {"relations_7458410", 577, relations_7458410_inputs, 5, 3, 0, 0},
#endif
#if defined ALL
    {"relations_89531374", 578, relations_89531374_inputs, 5, 3, 0, 0},
#endif
#if defined ALL
    {"relations_91050317", 579, relations_91050317_inputs, 5, 3, 0, 0},
#endif
#if defined ALL
    {"relations_91176258", 580, relations_91176258_inputs, 5, 3, 0, 0},
#endif
#if defined ALL
    {"relations_55351758", 581, relations_55351758_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_69158260", 582, relations_69158260_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_70770135", 583, relations_70770135_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_13428122", 584, relations_13428122_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_2088548", 585, relations_2088548_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_22440963", 586, relations_22440963_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_27827468", 587, relations_27827468_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_35223225", 588, relations_35223225_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_44763062", 589, relations_44763062_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_60911648", 590, relations_60911648_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_73562415", 591, relations_73562415_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_7519192", 592, relations_7519192_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_97667339", 593, relations_97667339_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_56515293", 594, relations_56515293_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_61241342", 595, relations_61241342_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_62287563", 596, relations_62287563_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_79863492", 597, relations_79863492_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_33227112", 598, relations_33227112_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_38236519", 599, relations_38236519_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_51157725", 600, relations_51157725_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"relations_17339043", 601, relations_17339043_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"relations_50203706", 602, relations_50203706_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"relations_63675417", 603, relations_63675417_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_46958466", 604, relations_46958466_inputs, 12, 4, relations_46958466_palette, relations_46958466_arrays},
#endif
#if defined ALL
    {"relations_83729719", 605, relations_83729719_inputs, 12, 4, relations_83729719_palette, relations_83729719_arrays},
#endif
#if defined ALL
    {"relations_88009016", 606, relations_88009016_inputs, 12, 4, relations_88009016_palette, relations_88009016_arrays},
#endif
#if defined ALL
    {"relations_18921414", 607, relations_18921414_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_25110985", 608, relations_25110985_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_36527868", 609, relations_36527868_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_37649375", 610, relations_37649375_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_40612595", 611, relations_40612595_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_48942701", 612, relations_48942701_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_81872884", 613, relations_81872884_inputs, 12, 3, 0, 0},
#endif
    {"relations_96852311", 614, relations_96852311_inputs, 12, 3, 0, 0},
#if defined ALL
    {"relations_97374926", 615, relations_97374926_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_67999112", 616, relations_67999112_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_75223070", 617, relations_75223070_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_79602705", 618, relations_79602705_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_95096619", 619, relations_95096619_inputs, 12, 3, 0, 0},
#endif
    {"relations_17956867", 620, relations_17956867_inputs, 12, 4, 0, 0},
#if defined ALL
    {"relations_26153228", 621, relations_26153228_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_37683624", 622, relations_37683624_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_4545572", 623, relations_4545572_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_58689931", 624, relations_58689931_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_58909369", 625, relations_58909369_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __SIZEOF_INT128__
    {"relations_64983990", 626, relations_64983990_inputs, 12, 4, 0, 0},
#endif
    {"relations_76210205", 627, relations_76210205_inputs, 12, 4, 0, 0},
#if defined ALL
    {"relations_76416062", 628, relations_76416062_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_98878490", 629, relations_98878490_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_54943986", 630, relations_54943986_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_5695878", 631, relations_5695878_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_92576612", 632, relations_92576612_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_95807339", 633, relations_95807339_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_17588268", 634, relations_17588268_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"relations_68678159", 635, relations_68678159_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"relations_90137494", 636, relations_90137494_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"relations_26269676", 637, relations_26269676_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"relations_3414790", 638, relations_3414790_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"relations_43065315", 639, relations_43065315_inputs, 12, 5, 0, 0},
#endif
    {"relations_68884694", 640, relations_68884694_inputs, 12, 5, 0, 0},
#if defined ALL
    {"relations_71982709", 641, relations_71982709_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"relations_77344378", 642, relations_77344378_inputs, 12, 5, 0, 0},
#endif
    {"relations_83624665", 643, relations_83624665_inputs, 12, 5, 0, 0},
#if defined ALL
    {"relations_10976762", 644, relations_10976762_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_26460643", 645, relations_26460643_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_51891921", 646, relations_51891921_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_77490393", 647, relations_77490393_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_13376419", 648, relations_13376419_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_54287641", 649, relations_54287641_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_90593210", 650, relations_90593210_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_10527343", 651, relations_10527343_inputs, 12, 4, relations_10527343_palette, relations_10527343_arrays},
#endif
    {"relations_25064288", 652, relations_25064288_inputs, 12, 4, relations_25064288_palette, relations_25064288_arrays},
#if defined ALL
    {"relations_44473334", 653, relations_44473334_inputs, 12, 4, relations_44473334_palette, relations_44473334_arrays},
#endif
#if defined ALL
    {"relations_57887957", 654, relations_57887957_inputs, 12, 4, relations_57887957_palette, relations_57887957_arrays},
#endif
#if defined ALL
    {"relations_144337", 655, relations_144337_inputs, 12, 4, 0, 0},
#endif
    {"relations_48182940", 656, relations_48182940_inputs, 12, 4, 0, 0},
#if defined ALL
    {"relations_50152339", 657, relations_50152339_inputs, 12, 4, 0, 0},
#endif
    {"relations_82749445", 658, relations_82749445_inputs, 12, 4, 0, 0},
#if defined ALL
    {"relations_20845958", 659, relations_20845958_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_42857762", 660, relations_42857762_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_45362995", 661, relations_45362995_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_5206249", 662, relations_5206249_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_78192810", 663, relations_78192810_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_78575796", 664, relations_78575796_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_83284133", 665, relations_83284133_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_96359945", 666, relations_96359945_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_96847760", 667, relations_96847760_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_97737119", 668, relations_97737119_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_13312429", 669, relations_13312429_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_27254196", 670, relations_27254196_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_27790487", 671, relations_27790487_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_76171406", 672, relations_76171406_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_1983749", 673, relations_1983749_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_67389179", 674, relations_67389179_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_8339323", 675, relations_8339323_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_27556847", 676, relations_27556847_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_37056707", 677, relations_37056707_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_6753281", 678, relations_6753281_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_50969868", 679, relations_50969868_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_54630703", 680, relations_54630703_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_70025493", 681, relations_70025493_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_92970934", 682, relations_92970934_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_17477517", 683, relations_17477517_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_88325652", 684, relations_88325652_inputs, 12, 4, 0, 0},
#endif
    {"relations_90419895", 685, relations_90419895_inputs, 12, 4, 0, 0},
#if defined ALL
    {"relations_40139699", 686, relations_40139699_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_91136649", 687, relations_91136649_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"relations_36145346", 688, relations_36145346_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"relations_48894328", 689, relations_48894328_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"relations_62136289", 690, relations_62136289_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"relations_28825728", 691, relations_28825728_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_43139514", 692, relations_43139514_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_92208547", 693, relations_92208547_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_47524320", 694, relations_47524320_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_89492314", 695, relations_89492314_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_40814496", 696, relations_40814496_inputs, 5, 3, 0, 0},
#endif
#if defined ALL
    {"relations_45821871", 697, relations_45821871_inputs, 5, 3, 0, 0},
#endif
#if defined ALL
    {"relations_84469914", 698, relations_84469914_inputs, 5, 3, 0, 0},
#endif
#if defined ALL
    {"relations_15492262", 699, relations_15492262_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_3426811", 700, relations_3426811_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_35171376", 701, relations_35171376_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_36296255", 702, relations_36296255_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_48084362", 703, relations_48084362_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_53362053", 704, relations_53362053_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_64965660", 705, relations_64965660_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_69834139", 706, relations_69834139_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_83971597", 707, relations_83971597_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_90701097", 708, relations_90701097_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"relations_12312450", 709, relations_12312450_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_59644827", 710, relations_59644827_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_60181176", 711, relations_60181176_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"relations_88824333", 712, relations_88824333_inputs, 12, 4, 0, 0},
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
