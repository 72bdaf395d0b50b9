// near_miss_reals: identities of floating point that hold, or nearly hold. Each case is one small
// function, followed by its inputs. The wanted results come from the generator's evaluator, and no
// compiler. `optstone generate` writes this file: do not edit it. Most cases are built only with
// -DALL.
//
// RUN: %cc -O0 %s -o %t -lm && %run %t
// RUN: %cc -O1 %s -o %t -lm && %run %t
// RUN: %cc -O2 %s -o %t -lm && %run %t
// RUN: %cc -O3 %s -o %t -lm && %run %t
// RUN: %cc -Os %s -o %t -lm && %run %t
// RUN: %cc -O2 %{fma} -fno-trapping-math -fno-math-errno -fchecking -DALL %s -o %t -lm && %run %t
// RUN: %cc -O2 %{fma} -fverify-intermediate-code -DALL %s -o %t -lm && %run %t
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
static double Real(uint64_t at) {
  static const double reals[] = {0.0, -0.0, 0.5, -0.5, 1.0, -1.0, 1.5, -1.5, 2.0, -2.0, 2.5, -2.5, 3.0, -3.0, 128.0, -128.0, 4.0, 9.0, 127.0, 255.0, 256.0, 65536.0, 16777216.0, 2147483648.0, -2147483648.0, 4294967296.0, 9.223372036854776e+18, (double)INFINITY, (double)-INFINITY, (double)NAN};
  return reals[at];
}
#define COMPLEX(type, re, im) \
  ({ _Complex type z_; __real__ z_ = (re); __imag__ z_ = (im); z_; })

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

int32_t o4_i32[4];
double o_double;
float o_float;

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch adding_zero.
NOINLINE float real_rules_17793781(float x, float y, int32_t n) {
  float t = 0;
  if (n) {
    t = y;
  } else {
    t = 1;
  }
  float v = t;
  float zero = -0.0;
  return v - zero;
}
static float real_rules_17793781_argument0[] = {128.0f, 0xc00001p-22f, 1.0f, -0.0f, -1.0f, 1.0f, 128.0f, 3.0f, 0x996427p-34f, 1.5f, 127.0f, 2.5f};
static float real_rules_17793781_argument1[] = {0.0f, 0.5f, -0x132c85p-30f, -0.0f, NAN, -INFINITY, -1.5f, 0xaaaaabp-24f, -1.5f, 0x132c85p-29f, -128.0f, 8388610.0f};
static const uint64_t real_rules_17793781_inputs[] = {
    0, 0, 0, 0, 1,
    0x3fe0000000000000, 0, 1, 1, 98303,
    0xbf532c8500000000, 0, 2, 2, 0x7ffffffe,
    0, 0, 3, 3, 0xffffffffae8053bf,
    1, 0, 4, 4, 0x7fffffff,
    0xfff0000000000000, 0, 5, 5, 0x7ffffffe,
    0xbff8000000000000, 0, 6, 6, 1,
    0x3fe5555560000000, 0, 7, 7, 2,
    0xbff8000000000000, 0, 8, 8, 0xffffffffae8053bf,
    0x3f632c8500000000, 0, 9, 9, 1,
    0xc060000000000000, 0, 10, 10, 17,
    0x4160000040000000, 0, 11, 11, 1,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch adding_zero.
NOINLINE float real_rules_22889408(float x, float y, int32_t n) {
  float t = 0;
  if (n) {
    t = y;
  } else {
    t = 1;
  }
  float v = t;
  float zero = 0.0;
  return v - zero;
}
static float real_rules_22889408_argument0[] = {128.0f, -0.0f, 0xc00001p-22f, 1.0f, -1.0f, 1.0f, 128.0f, 3.0f, 0x996427p-34f, 1.5f, 127.0f, 2.5f};
static float real_rules_22889408_argument1[] = {0.0f, -0.0f, 0.5f, -0x132c85p-30f, NAN, -INFINITY, -1.5f, 0xaaaaabp-24f, -1.5f, 0x132c85p-29f, -128.0f, 8388610.0f};
static const uint64_t real_rules_22889408_inputs[] = {
    0, 0, 0, 0, 1,
    0x8000000000000000, 0, 1, 1, 0xffffffffae8053bf,
    0x3fe0000000000000, 0, 2, 2, 98303,
    0xbf532c8500000000, 0, 3, 3, 0x7ffffffe,
    1, 0, 4, 4, 0x7fffffff,
    0xfff0000000000000, 0, 5, 5, 0x7ffffffe,
    0xbff8000000000000, 0, 6, 6, 1,
    0x3fe5555560000000, 0, 7, 7, 2,
    0xbff8000000000000, 0, 8, 8, 0xffffffffae8053bf,
    0x3f632c8500000000, 0, 9, 9, 1,
    0xc060000000000000, 0, 10, 10, 17,
    0x4160000040000000, 0, 11, 11, 1,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch adding_zero.
NOINLINE float real_rules_3181105(float x, float y, int32_t n) {
  float t = 0;
  if (n) {
    t = y;
  } else {
    t = 1;
  }
  float v = t;
  float zero = 0.0;
  return v + zero;
}
static float real_rules_3181105_argument0[] = {0.0f, 0xc00001p-22f, 128.0f, -INFINITY, INFINITY, NAN, 0.5f, 3.0f, 0x996427p-34f, 1.0f, 3.0f, 1.5f};
static float real_rules_3181105_argument1[] = {-0.0f, 0.5f, -1.5f, 0.0f, INFINITY, NAN, -INFINITY, 0xffc01p-30f, -1.5f, -0x132c85p-30f, 0xaaaaabp-24f, 0x132c85p-29f};
static const uint64_t real_rules_3181105_inputs[] = {
    0, 0, 0, 0, -1,
    0x3fe0000000000000, 0, 1, 1, 98303,
    0xbff8000000000000, 0, 2, 2, 1,
    0, 0, 3, 3, 0x7ffffffe,
    0x7ff0000000000000, 0, 4, 4, 0x7fffffff,
    1, 0, 5, 5, 17,
    0xfff0000000000000, 0, 6, 6, 3,
    0x3ff0000000000000, 0, 7, 7, 0,
    0xbff8000000000000, 0, 8, 8, 0xffffffffae8053bf,
    0xbf532c8500000000, 0, 9, 9, 0x7ffffffe,
    0x3fe5555560000000, 0, 10, 10, 2,
    0x3f632c8500000000, 0, 11, 11, 1,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch adding_zero.
NOINLINE float real_rules_32163564(float x, float y, int32_t n) {
  float v = x * y;
  float zero = -0.0;
  return v + zero;
}
static float real_rules_32163564_argument0[] = {0.0f, 2.0f, -0.0f, INFINITY, -0xffffffp104f, -INFINITY, 1.0f, 0.0f, -0.0f, NAN, 256.0f, 0.5f};
static float real_rules_32163564_argument1[] = {-0.0f, 2.0f, -1.5f, -INFINITY, -1.5f, -0.0f, -1.5f, 0.0f, -0.0f, 2.0f, 0xb21b49p-18f, -2.5f};
static const uint64_t real_rules_32163564_inputs[] = {
    0x8000000000000000, 0, 0, 0, 65537,
    0x4010000000000000, 0, 1, 1, 9,
    0, 0, 2, 2, 65535,
    0xfff0000000000000, 0, 3, 3, 65535,
    0x7ff0000000000000, 0, 4, 4, 65535,
    1, 0, 5, 5, 65537,
    0xbff8000000000000, 0, 6, 6, 65535,
    0, 0, 7, 7, -65536,
    0, 0, 8, 8, -65536,
    1, 0, 9, 9, 9,
    0x40c6436920000000, 0, 10, 10, 65537,
    0xbff4000000000000, 0, 11, 11, 10,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch adding_zero.
NOINLINE float real_rules_97493882(float x, float y, int32_t n) {
  float t = 0;
  if (n) {
    t = y;
  } else {
    t = 1;
  }
  float v = t;
  float zero = -0.0;
  return v + zero;
}
static float real_rules_97493882_argument0[] = {128.0f, -0.0f, 0xc00001p-22f, 1.0f, -1.0f, 1.0f, 128.0f, 3.0f, 0x996427p-34f, 1.5f, 127.0f, 2.5f};
static float real_rules_97493882_argument1[] = {0.0f, -0.0f, 0.5f, -0x132c85p-30f, NAN, -INFINITY, -1.5f, 0xaaaaabp-24f, -1.5f, 0x132c85p-29f, -128.0f, 8388610.0f};
static const uint64_t real_rules_97493882_inputs[] = {
    0, 0, 0, 0, 1,
    0x8000000000000000, 0, 1, 1, 0xffffffffae8053bf,
    0x3fe0000000000000, 0, 2, 2, 98303,
    0xbf532c8500000000, 0, 3, 3, 0x7ffffffe,
    1, 0, 4, 4, 0x7fffffff,
    0xfff0000000000000, 0, 5, 5, 0x7ffffffe,
    0xbff8000000000000, 0, 6, 6, 1,
    0x3fe5555560000000, 0, 7, 7, 2,
    0xbff8000000000000, 0, 8, 8, 0xffffffffae8053bf,
    0x3f632c8500000000, 0, 9, 9, 1,
    0xc060000000000000, 0, 10, 10, 17,
    0x4160000040000000, 0, 11, 11, 1,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch adding_zero_twice.
NOINLINE double real_rules_42787012(double x) {
  double first = -0.0;
  double second = 0x1p-30;
  double once = x - first;
  return once - second;
}
static double real_rules_42787012_argument0[] = {-0.0, 1073741824.0, (double)NAN, (double)-INFINITY, (double)INFINITY, -128.0, 0.0, -0.5, -0x1p-1074, 255.0, 1.0, 0.5};
static const uint64_t real_rules_42787012_inputs[] = {
    0xbe10000000000000, 0, 0,
    0x41d0000000000000, 0, 1,
    1, 0, 2,
    0xfff0000000000000, 0, 3,
    0x7ff0000000000000, 0, 4,
    0xc060000000008000, 0, 5,
    0xbe10000000000000, 0, 6,
    0xbfe0000000800000, 0, 7,
    0xbe10000000000000, 0, 8,
    0x406fdfffffff8000, 0, 9,
    0x3fefffffff800000, 0, 10,
    0x3fdfffffff000000, 0, 11,
};
#endif

#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch adding_zero_twice.
NOINLINE double real_rules_81757310(double x) {
  double first = 0.0;
  double second = -0.0;
  double once = x + first;
  return once - second;
}
static double real_rules_81757310_argument0[] = {0.0, -128.0, 0x4189374bc6a7fp-59, (double)NAN, (double)INFINITY, (double)-INFINITY, -0.0, 6.0, 16777216.0, -2.5, -1.0, 0x1fffffffffffffp-53};
static const uint64_t real_rules_81757310_inputs[] = {
    0, 0, 0,
    0xc060000000000000, 0, 1,
    0x3f60624dd2f1a9fc, 0, 2,
    1, 0, 3,
    0x7ff0000000000000, 0, 4,
    0xfff0000000000000, 0, 5,
    0, 0, 6,
    0x4018000000000000, 0, 7,
    0x4170000000000000, 0, 8,
    0xc004000000000000, 0, 9,
    0xbff0000000000000, 0, 10,
    0x3fefffffffffffff, 0, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch arithmetic_narrowed.
NOINLINE float real_rules_55898009(float x, float y, double z) {
  double made = (double)x / (double)y;
  return -made;
}
static float real_rules_55898009_argument0[] = {256.0f, -0.0f, INFINITY, 0.0f, 0xffffffp-25f, -INFINITY, -0.0f, -0x136cbfp-16f, INFINITY, 256.0f, -0.0f, 0x1p-149f};
static float real_rules_55898009_argument1[] = {0x83126fp-33f, -0.0f, 0.0f, -INFINITY, -0xffffffp-16f, 0x83126fp-33f, -0x136cbfp-16f, 0xaaaaabp-26f, INFINITY, 0xffffffp-16f, 0x1p-127f, 1.5f};
static double real_rules_55898009_argument2[] = {127.0, -0.0, -0.0, 0x800001p-15, 128.0, 0x83126fp-33, -0.0, 0x10000000000001p-45, 128.0, 0x10000000000001p-44, 256.0, 2.0};
static const uint64_t real_rules_55898009_inputs[] = {
    0xc10f3fffe0000000, 0, 0, 0, 0,
    1, 0, 1, 1, 1,
    0xfff0000000000000, 0, 2, 2, 2,
    0, 0, 3, 3, 3,
    0x3f60000000000000, 0, 4, 4, 4,
    0x7ff0000000000000, 0, 5, 5, 5,
    0x8000000000000000, 0, 6, 6, 6,
    0x405d231e80000000, 0, 7, 7, 7,
    1, 0, 8, 8, 8,
    0xbff0000020000000, 0, 9, 9, 9,
    0, 0, 10, 10, 10,
    0xb6a0000000000000, 0, 11, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch arithmetic_narrowed.
NOINLINE float real_rules_80766993(float x, float y, double z) {
  double t = (double)x;
  double t2 = t * z;
  double made = t2;
  return made;
}
static float real_rules_80766993_argument0[] = {-0.0f, 128.0f, NAN, -0x800001p-23f, 128.0f, 2147483648.0f, 0x400001p-21f, 0.0f, -INFINITY, 0.5f, 0x800001p-23f, 2147483648.0f};
static float real_rules_80766993_argument1[] = {0.0f, 0x400001p-22f, -0.0f, 0.0f, INFINITY, 10.0f, 1.1920928955078125e-07f, 1.1920928955078125e-07f, 10.0f, -0.0f, -0x800001p-23f, 10.0f};
static double real_rules_80766993_argument2[] = {0.0, 2.0, -128.0, -0.0, (double)INFINITY, (double)-INFINITY, -2.5, -2.5, -0.0, -128.0, 0x1000003p-23, 0.5};
static const uint64_t real_rules_80766993_inputs[] = {
    0x8000000000000000, 0, 0, 0, 0,
    0x4070000000000000, 0, 1, 1, 1,
    1, 0, 2, 2, 2,
    0, 0, 3, 3, 3,
    0x7ff0000000000000, 0, 4, 4, 4,
    0xfff0000000000000, 0, 5, 5, 5,
    0xc014000040000000, 0, 6, 6, 6,
    0x8000000000000000, 0, 7, 7, 7,
    1, 0, 8, 8, 8,
    0xc050000000000000, 0, 9, 9, 9,
    0x4000000060000000, 0, 10, 10, 10,
    0x41d0000000000000, 0, 11, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch arithmetic_narrowed.
NOINLINE float real_rules_98349611(float x, float y, double z) {
  double made = (double)x - (double)y;
  return made;
}
static float real_rules_98349611_argument0[] = {INFINITY, 10.0f, -0.0f, 0xcccccdp-27f, -3.0f, -INFINITY, -INFINITY, 0.0f, 0xa00001p-20f, 0xcccccdp-27f, 0x333333p-25f, 0x2aaaabp-23f};
static float real_rules_98349611_argument1[] = {-INFINITY, 10.0f, INFINITY, -1.0f, 10.0f, 0.0f, -0.0f, 10.0f, 0x800001p-87f, 0x333333p-26f, 2.0f, 0x666667p-27f};
static double real_rules_98349611_argument2[] = {3.0, (double)INFINITY, -128.0, -0.5, 0xccccccccccccdp-55, (double)NAN, -0.0, 0.0, -128.0, -0.0, 4294967296.0, -0.0};
static const uint64_t real_rules_98349611_inputs[] = {
    0x7ff0000000000000, 0, 0, 0, 0,
    0, 0, 1, 1, 1,
    0xfff0000000000000, 0, 2, 2, 2,
    0x3ff19999a0000000, 0, 3, 3, 3,
    0xc02a000000000000, 0, 4, 4, 4,
    0xfff0000000000000, 0, 5, 5, 5,
    0xfff0000000000000, 0, 6, 6, 6,
    0xc024000000000000, 0, 7, 7, 7,
    0x4024000020000000, 0, 8, 8, 8,
    0x3fa99999c0000000, 0, 9, 9, 9,
    0xbffe666660000000, 0, 10, 10, 10,
    0x3fd2222240000000, 0, 11, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch branch_inside_its_complement.
NOINLINE int32_t real_rules_88105161(double x, double y) {
  if (x != y) {
    if (x <= y) {
      if (x >= y) {
        o4_i32[0] = 1;
      } else {
        o4_i32[1] = 2;
      }
    } else {
      o4_i32[2] = 3;
    }
  } else {
    o4_i32[3] = 4;
  }
  return 0;
}
static double real_rules_88105161_argument0[] = {(double)INFINITY, -1.0, 0.0, 2.0, -0.0, 0x10000000000001p-52, 1.0, -1.0, (double)NAN, 128.0, 0x10000000000001p-52, 0x14000000000001p-50};
static double real_rules_88105161_argument1[] = {(double)-INFINITY, 3.0, 0.0, -0.5, 0.0, -0.0, 1.0, (double)INFINITY, -2.0, 0.0, 1.0, 0x10000000000001p-52};
static const uint64_t real_rules_88105161_inputs[] = {
    0x42803b9139e0d18c, 237, 0, 0,
    0x83b02ba2ed68e620, 102, 1, 1,
    0xa0bbc761d2216b2a, 176, 2, 2,
    0x8dc97a1b400fad9d, 228, 3, 3,
    0x244c328244db5578, 102, 4, 4,
    0x5bf36fd3f8474d23, 116, 5, 5,
    0xa0bbc761d2216b2a, 116, 6, 6,
    0x83b02ba2ed68e620, 102, 7, 7,
    0x251cda306b38ce96, 13, 8, 8,
    0x5bf36fd3f8474d23, 176, 9, 9,
    0x5bf36fd3f8474d23, 116, 10, 10,
    0x28a436fa7fc6428d, 151, 11, 11,
};
static const uint64_t real_rules_88105161_palette[] = {9, 0x7ffffffe, 9, 2, 7, 2, 0x80000000, 0xff35d68d};
static const struct Array real_rules_88105161_arrays[] = {{o4_i32, 4, I32, 'o'}, {0}};
#endif

#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch choice_between_the_compared.
NOINLINE float real_rules_56015802(float x, float y) {
  return islessgreater(x, y) ? x : y;
}
static float real_rules_56015802_argument0[] = {0x83126fp-34f, NAN, -2147483648.0f, -0.0f, -INFINITY, -0.0f, 0.0f, -2147483648.0f, 0xf9ffffp-14f, 0x83126fp-33f, -0x83127p-29f, 0x249249p-25f};
static float real_rules_56015802_argument1[] = {0.5f, 0.0f, -128.0f, NAN, 0x83126fp-33f, -INFINITY, 0x83126fp-34f, INFINITY, 0x83126fp-33f, -0x83126fp-33f, 256.0f, 0xcefa7p-19f};
static const uint64_t real_rules_56015802_inputs[] = {
    0x3f40624de0000000, 0, 0, 0,
    0, 0, 1, 1,
    0xc1e0000000000000, 0, 2, 2,
    1, 0, 3, 3,
    0xfff0000000000000, 0, 4, 4,
    0x8000000000000000, 0, 5, 5,
    0, 0, 6, 6,
    0xc1e0000000000000, 0, 7, 7,
    0x408f3fffe0000000, 0, 8, 8,
    0x3f50624de0000000, 0, 9, 9,
    0xbf50624e00000000, 0, 10, 10,
    0x3fb2492480000000, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch choice_between_the_compared.
NOINLINE float real_rules_679809(float x, float y) {
  return x != y ? x : y;
}
static float real_rules_679809_argument0[] = {0x83126fp-33f, 0.0f, -0.0f, -0x83127p-29f, -INFINITY, NAN, INFINITY, -0.0f, 0.0f, -0.0f, 0x83126fp-34f, -2147483648.0f};
static float real_rules_679809_argument1[] = {-0x83126fp-33f, 0.0f, -0.0f, 256.0f, INFINITY, -INFINITY, 0.0f, 0.0f, -0.0f, NAN, 0.5f, -128.0f};
static const uint64_t real_rules_679809_inputs[] = {
    0x3f50624de0000000, 0, 0, 0,
    0, 0, 1, 1,
    0x8000000000000000, 0, 2, 2,
    0xbf50624e00000000, 0, 3, 3,
    0xfff0000000000000, 0, 4, 4,
    1, 0, 5, 5,
    0x7ff0000000000000, 0, 6, 6,
    0, 0, 7, 7,
    0x8000000000000000, 0, 8, 8,
    0x8000000000000000, 0, 9, 9,
    0x3f40624de0000000, 0, 10, 10,
    0xc1e0000000000000, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch choice_between_the_compared.
NOINLINE float real_rules_83045145(float x, float y) {
  return !(x > y) ? x : y;
}
static float real_rules_83045145_argument0[] = {0x83126fp-33f, 0.0f, 0.5f, -0.0f, -2147483648.0f, NAN, -INFINITY, -0.0f, 0x83126fp-34f, -2147483648.0f, 0xf9ffffp-14f, -0x83127p-29f};
static float real_rules_83045145_argument1[] = {-0x83126fp-33f, 0.0f, 0.5f, NAN, INFINITY, 0.0f, 0x83126fp-33f, -INFINITY, 0.5f, -128.0f, 0x83126fp-33f, 256.0f};
static const uint64_t real_rules_83045145_inputs[] = {
    0xbf50624de0000000, 0, 0, 0,
    0, 0, 1, 1,
    0x3fe0000000000000, 0, 2, 2,
    0x8000000000000000, 0, 3, 3,
    0xc1e0000000000000, 0, 4, 4,
    1, 0, 5, 5,
    0xfff0000000000000, 0, 6, 6,
    0xfff0000000000000, 0, 7, 7,
    0x3f40624de0000000, 0, 8, 8,
    0xc1e0000000000000, 0, 9, 9,
    0x3f50624de0000000, 0, 10, 10,
    0xbf50624e00000000, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch choice_between_the_compared.
NOINLINE double real_rules_88111894(double x, double y) {
  return x <= (double)1 ? x : (double)1;
}
static double real_rules_88111894_argument0[] = {2.5, 0.0, -0x17ba8cf35d5af5p-56, (double)-INFINITY, -0.0, 1.0, (double)NAN, 0.5, 0x18423eae1fb5bdp-56, 1.0, 3.0, 0x10000000000001p-53};
static double real_rules_88111894_argument1[] = {0x151b13bff243edp-49, -1.0, -0x1fffffffffffffp-53, (double)INFINITY, -0.0, -2.5, -1.0, -1.0, 128.0, -128.0, 0x18423eae1fb5bdp-56, 0.5};
static const uint64_t real_rules_88111894_inputs[] = {
    0x3ff0000000000000, 0, 0, 0,
    0, 0, 1, 1,
    0xbfb7ba8cf35d5af5, 0, 2, 2,
    0xfff0000000000000, 0, 3, 3,
    0x8000000000000000, 0, 4, 4,
    0x3ff0000000000000, 0, 5, 5,
    0x3ff0000000000000, 0, 6, 6,
    0x3fe0000000000000, 0, 7, 7,
    0x3fb8423eae1fb5bd, 0, 8, 8,
    0x3ff0000000000000, 0, 9, 9,
    0x3ff0000000000000, 0, 10, 10,
    0x3fe0000000000001, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch choice_of_own_sign.
NOINLINE float real_rules_12583026(float x, float y) {
  return x > 0 ? -x : x;
}
static float real_rules_12583026_argument0[] = {128.0f, 0.0f, INFINITY, -0.0f, -0x1p-149f, -INFINITY, 3.0f, 128.0f, 2.0f, 16777216.0f, 0x649249p-21f, 1.5f};
static float real_rules_12583026_argument1[] = {-16777216.0f, INFINITY, 0x1p63f, 1.0f, -128.0f, -INFINITY, 0x1p63f, 1.0f, 16777216.0f, -16777216.0f, -0x1p-149f, -1.0f};
static const uint64_t real_rules_12583026_inputs[] = {
    0xc060000000000000, 0, 0, 0,
    0, 0, 1, 1,
    0xfff0000000000000, 0, 2, 2,
    0x8000000000000000, 0, 3, 3,
    0xb6a0000000000000, 0, 4, 4,
    0xfff0000000000000, 0, 5, 5,
    0xc008000000000000, 0, 6, 6,
    0xc060000000000000, 0, 7, 7,
    0xc000000000000000, 0, 8, 8,
    0xc170000000000000, 0, 9, 9,
    0xc009249240000000, 0, 10, 10,
    0xbff8000000000000, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch choice_of_own_sign.
NOINLINE double real_rules_25661163(double x, double y) {
  int32_t t = y != 0;
  double t2 = 0;
  if (t) {
    t2 = x;
  } else {
    double t3 = -x;
    t2 = t3;
  }
  return t2;
}
static double real_rules_25661163_argument0[] = {0.0, 1.5, -0.0, (double)NAN, -0x1p-1073, (double)-INFINITY, 0x1p-1074, 0.0, 0x1p-1074, 0x1p-1074, 0x1p-1074, 0.5};
static double real_rules_25661163_argument1[] = {0.0, -1.5, -0.0, 0.0, 0x1p-1074, (double)INFINITY, 0.0, (double)NAN, (double)-INFINITY, 0.5, 65536.0, -2.5};
static const uint64_t real_rules_25661163_inputs[] = {
    0x8000000000000000, 0, 0, 0,
    0x3ff8000000000000, 0, 1, 1,
    0, 0, 2, 2,
    1, 0, 3, 3,
    0x8000000000000002, 0, 4, 4,
    0xfff0000000000000, 0, 5, 5,
    0x8000000000000001, 0, 6, 6,
    0, 0, 7, 7,
    1, 0, 8, 8,
    1, 0, 9, 9,
    1, 0, 10, 10,
    0x3fe0000000000000, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch choice_of_own_sign.
NOINLINE double real_rules_27030141(double x, double y) {
  int32_t t = x >= 0;
  int32_t t2 = !t;
  double t3 = 0;
  if (t2) {
    t3 = x;
  } else {
    double t4 = -x;
    t3 = t4;
  }
  return t3;
}
static double real_rules_27030141_argument0[] = {0x1p-127, (double)-INFINITY, 0.0, -0.0, (double)INFINITY, (double)NAN, -3.0, 0x9249249249249p-54, 128.0, 2.5, 0x1p-1074, 0x1p-1074};
static double real_rules_27030141_argument1[] = {-0.5, (double)INFINITY, (double)NAN, 0x12492492492491p-55, (double)NAN, 0.0, 10.0, 0x12492492492491p-55, 0x12492492492491p-55, -0x1p-1074, 3.0, 2251799813685247.0};
static const uint64_t real_rules_27030141_inputs[] = {
    0xb800000000000000, 0, 0, 0,
    0xfff0000000000000, 0, 1, 1,
    0x8000000000000000, 0, 2, 2,
    0, 0, 3, 3,
    0xfff0000000000000, 0, 4, 4,
    1, 0, 5, 5,
    0xc008000000000000, 0, 6, 6,
    0xbfc2492492492492, 0, 7, 7,
    0xc060000000000000, 0, 8, 8,
    0xc004000000000000, 0, 9, 9,
    0x8000000000000001, 0, 10, 10,
    0x8000000000000001, 0, 11, 11,
};
#endif

#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch choice_of_own_sign.
NOINLINE double real_rules_43638878(double x, double y) {
  double t = 0;
  if (islessgreater(x, 0)) {
    t = x;
  } else {
    double t2 = -x;
    t = t2;
  }
  return t;
}
static double real_rules_43638878_argument0[] = {(double)NAN, 0.0, -0.0, 0xb333333333333p-52, -0.5, (double)-INFINITY, 0x16666666666665p-53, 0x16666666666665p-53, -0x1p-1074, 3.0, 10.0, 2251799813685247.0};
static double real_rules_43638878_argument1[] = {(double)INFINITY, 0.0, 2.5, 0x1ffffffffffffdp-53, 0xb333333333333p-52, (double)INFINITY, 128.0, 2.5, 0x1p-1074, -3.0, 0x1p-1074, 3.0};
static const uint64_t real_rules_43638878_inputs[] = {
    1, 0, 0, 0,
    0x8000000000000000, 0, 1, 1,
    0, 0, 2, 2,
    0x3fe6666666666666, 0, 3, 3,
    0xbfe0000000000000, 0, 4, 4,
    0xfff0000000000000, 0, 5, 5,
    0x3fe6666666666665, 0, 6, 6,
    0x3fe6666666666665, 0, 7, 7,
    0x8000000000000001, 0, 8, 8,
    0x4008000000000000, 0, 9, 9,
    0x4024000000000000, 0, 10, 10,
    0x431ffffffffffffc, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch choice_of_own_sign.
NOINLINE double real_rules_9029138(double x, double y) {
  int32_t t = x != 0;
  double t2 = 0;
  if (t) {
    t2 = x;
  } else {
    double t3 = -x;
    t2 = t3;
  }
  return t2;
}
static double real_rules_9029138_argument0[] = {0.0, 1.5, -0.0, -0x1p-1073, (double)INFINITY, (double)NAN, (double)-INFINITY, 0x1p-1074, 0x1p-1074, 0.5, 3.0, 10.0};
static double real_rules_9029138_argument1[] = {-0.0, -1.5, -0.0, 0x1p-1074, 0x1p-1073, (double)NAN, (double)INFINITY, 0.5, 65536.0, -2.5, -3.0, 0x1p-1074};
static const uint64_t real_rules_9029138_inputs[] = {
    0x8000000000000000, 0, 0, 0,
    0x3ff8000000000000, 0, 1, 1,
    0, 0, 2, 2,
    0x8000000000000002, 0, 3, 3,
    0x7ff0000000000000, 0, 4, 4,
    1, 0, 5, 5,
    0xfff0000000000000, 0, 6, 6,
    1, 0, 7, 7,
    1, 0, 8, 8,
    0x3fe0000000000000, 0, 9, 9,
    0x4008000000000000, 0, 10, 10,
    0x4024000000000000, 0, 11, 11,
};
#endif

#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch class_known.
NOINLINE int32_t real_rules_23930000(float x, int64_t n) {
  return (__builtin_isnan((float)(x)) != 0);
}
static float real_rules_23930000_argument0[] = {-0x800001p-15f, NAN, 0xffffffp-16f, 0.0f, -0.0f, -INFINITY, INFINITY, -0.5f, -1.0f, -128.0f, 65536.0f, 0.00390625f};
static const uint64_t real_rules_23930000_inputs[] = {
    0, 0, 0, 0x884bbd31d23cb669,
    1, 0, 1, 10,
    0, 0, 2, 11,
    0, 0, 3, 0x884bbd31d23cb669,
    0, 0, 4, 11,
    0, 0, 5, 11,
    0, 0, 6, 11,
    0, 0, 7, 11,
    0, 0, 8, 10,
    0, 0, 9, 0x7ffffffffffffffe,
    0, 0, 10, 11,
    0, 0, 11, 0x7aabfdc0d14fe9ee,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch class_known.
NOINLINE int32_t real_rules_41595827(double x, int32_t n) {
  return (__builtin_isnormal((double)((double)n * x)) != 0);
}
static double real_rules_41595827_argument0[] = {0x1p-53, (double)NAN, -0x10000000000001p-52, -0.0, (double)-INFINITY, (double)INFINITY, 0.0, 3.0, -0x1p512, 128.0, 0x1c4acb18cf66e3p-54, 0x1fffffffffffffp-53};
static const uint64_t real_rules_41595827_inputs[] = {
    1, 0, 0, -250,
    0, 0, 1, 0x7ffffffe,
    1, 0, 2, -32819,
    0, 0, 3, 0x2ec2d3dd,
    0, 0, 4, 0x7fffffff,
    0, 0, 5, 248,
    0, 0, 6, 0x7ffffffe,
    1, 0, 7, 248,
    1, 0, 8, 0x2ec2d3dd,
    1, 0, 9, 0x7fffffff,
    1, 0, 10, 0x66e37fc9,
    1, 0, 11, -32820,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch class_known.
NOINLINE int32_t real_rules_71314730(float x, int64_t n) {
  return (__builtin_isnormal((float)((float)n)) != 0);
}
static float real_rules_71314730_argument0[] = {2147483648.0f, 4294967296.0f, 4294967040.0f, 4294967040.0f, 8589935616.0f, -2.5f, 8589934592.0f, 2147483520.0f, 4294967808.0f, -0.0f, NAN, -0.0f};
static const uint64_t real_rules_71314730_inputs[] = {
    1, 0, 0, 3,
    1, 0, 1, 0xfffffffffffe0001,
    1, 0, 2, 0x20000,
    1, 0, 3, 0x1ffff,
    1, 0, 4, 0x20001,
    1, 0, 5, 0x20000,
    1, 0, 6, 98337,
    1, 0, 7, 0x156a93f25037deb5,
    1, 0, 8, 0x1ffff,
    1, 0, 9, 0x20000,
    1, 0, 10, 3,
    1, 0, 11, 3,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch compared_with_an_extreme.
NOINLINE int32_t real_rules_37616346(double x) {
  return !(x <= 0x1fffffffffffffp971);
}
static double real_rules_37616346_argument0[] = {0x1fffffffffffffp971, (double)INFINITY, 0.0, -2.5, -0.0, (double)-INFINITY, (double)NAN, 0xfffffffffffffp972, 2.0, 512.0, -512.0, -2.0};
static const uint64_t real_rules_37616346_inputs[] = {
    0, 0, 0,
    1, 0, 1,
    0, 0, 2,
    0, 0, 3,
    0, 0, 4,
    0, 0, 5,
    1, 0, 6,
    0, 0, 7,
    0, 0, 8,
    0, 0, 9,
    0, 0, 10,
    0, 0, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch compared_with_an_extreme.
NOINLINE int32_t real_rules_7934782(float x) {
  return !(fabsf(x) == -INFINITY);
}
static float real_rules_7934782_argument0[] = {INFINITY, 16777216.0f, -0.0f, NAN, -0x280fc7p-22f, 0.0f, -INFINITY, -3.0f, 0xffffffp103f, 4294967296.0f, 0xa03f1dp-25f, 0x280fc7p-23f};
static const uint64_t real_rules_7934782_inputs[] = {
    1, 0, 0,
    1, 0, 1,
    1, 0, 2,
    1, 0, 3,
    1, 0, 4,
    1, 0, 5,
    1, 0, 6,
    1, 0, 7,
    1, 0, 8,
    1, 0, 9,
    1, 0, 10,
    1, 0, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch compared_with_an_extreme.
NOINLINE int32_t real_rules_798721(double x) {
  int32_t t = fabs(x) <= INFINITY;
  return t;
}
static double real_rules_798721_argument0[] = {(double)INFINITY, (double)NAN, 0x19999999999999p-55, -0.0, -3.0, 0.0, (double)-INFINITY, 128.0, 5.0, 0x15555555555555p-54, 0xfffffffffffffp971, 0x1ffffff0000009p-78};
static const uint64_t real_rules_798721_inputs[] = {
    1, 0, 0,
    0, 0, 1,
    1, 0, 2,
    1, 0, 3,
    1, 0, 4,
    1, 0, 5,
    1, 0, 6,
    1, 0, 7,
    1, 0, 8,
    1, 0, 9,
    1, 0, 10,
    1, 0, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch compared_with_itself.
NOINLINE int32_t real_rules_53530374(double x, int32_t n) {
  return !(fabs(x) == fabs(x));
}
static double real_rules_53530374_argument0[] = {4503599627370496.0, (double)NAN, -0.0, (double)INFINITY, -4503599627370495.0, 0.0, (double)-INFINITY, 0xfffffffffffffp972, 0xfffffffffffffp-105, 1.5, 0x1000003p-25, 0x10624dd2f1a9fbp-61};
static const uint64_t real_rules_53530374_inputs[] = {
    0, 0, 0, 0xffffffffe036eb09,
    1, 0, 1, 30,
    0, 0, 2, 0xffffffffe036eb09,
    0, 0, 3, 0xffffffffe036eb09,
    0, 0, 4, 0xffffffff80000000,
    0, 0, 5, 0xffffffff8582f76d,
    0, 0, 6, -32872,
    0, 0, 7, 0xffffffff8582f76d,
    0, 0, 8, -32872,
    0, 0, 9, 0x7ffffffe,
    0, 0, 10, 0x37fe7,
    0, 0, 11, 0xffffffff8582f76c,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch compared_with_itself.
NOINLINE int32_t real_rules_9076971(float x, int32_t n) {
  return x * (float)n != x * (float)n;
}
static float real_rules_9076971_argument0[] = {4.0f, 0.0f, -0.0f, NAN, -0x27dab3p-23f, -INFINITY, INFINITY, 0x1p-126f, 1.0f, 128.0f, 9.0f, 0x1p-126f};
static const uint64_t real_rules_9076971_inputs[] = {
    0, 0, 0, 0xffffffff834975c4,
    0, 0, 1, 0x7ff81,
    0, 0, 2, 0x7ff80,
    1, 0, 3, 0x7fffffff,
    0, 0, 4, 0xffffffff80000001,
    0, 0, 5, 0xffffffff80000000,
    0, 0, 6, -1,
    0, 0, 7, 0xffffffff80000000,
    0, 0, 8, 0x7ff7f,
    0, 0, 9, 0x7fffffff,
    0, 0, 10, 16,
    0, 0, 11, 0x2853a417,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch compared_with_own_offset.
NOINLINE int32_t real_rules_1773211(float x) {
  return x - (float)x > x;
}
static float real_rules_1773211_argument0[] = {-2.5f, NAN, 0xaaaaabp-25f, INFINITY, -INFINITY, -2.0f, -0xaaaaabp-25f, -1.0f, 0.5f, -0x2aaaabp-23f, -3.0f, 3.0f};
static const uint64_t real_rules_1773211_inputs[] = {
    1, 0, 0,
    0, 0, 1,
    0, 0, 2,
    0, 0, 3,
    0, 0, 4,
    1, 0, 5,
    1, 0, 6,
    1, 0, 7,
    0, 0, 8,
    1, 0, 9,
    1, 0, 10,
    0, 0, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch compared_with_own_offset.
NOINLINE int32_t real_rules_5983180(float x) {
  float t = (float)0.5;
  float t2 = x + t;
  return t2 >= x;
}
static float real_rules_5983180_argument0[] = {4294967296.0f, -0.5f, NAN, INFINITY, -INFINITY, -0x800001p-23f, -0.0f, 0.5f, 0.0f, 1.5f, -1.0f, 2.0f};
static const uint64_t real_rules_5983180_inputs[] = {
    1, 0, 0,
    1, 0, 1,
    0, 0, 2,
    1, 0, 3,
    1, 0, 4,
    1, 0, 5,
    1, 0, 6,
    1, 0, 7,
    1, 0, 8,
    1, 0, 9,
    1, 0, 10,
    1, 0, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch compared_with_own_offset.
NOINLINE int32_t real_rules_64787602(double x) {
  return x + (double)0.0 != x;
}
static double real_rules_64787602_argument0[] = {4294967296.0, (double)NAN, -2.5, (double)-INFINITY, (double)INFINITY, 0x1fff0000000001p-41, 0x10000000000001p-29, 0.5, 4095.5, -4095.5, 0x1p-1074, 0x1ffeffffffffffp-41};
static const uint64_t real_rules_64787602_inputs[] = {
    0, 0, 0,
    1, 0, 1,
    0, 0, 2,
    0, 0, 3,
    0, 0, 4,
    0, 0, 5,
    0, 0, 6,
    0, 0, 7,
    0, 0, 8,
    0, 0, 9,
    0, 0, 10,
    0, 0, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch compared_with_own_offset.
NOINLINE int32_t real_rules_763679(double x) {
  double t = (double)0.5;
  double t2 = x - t;
  int32_t t3 = t2 <= x;
  return t3;
}
static double real_rules_763679_argument0[] = {0.5, (double)NAN, -0.5, (double)-INFINITY, (double)INFINITY, 0x10000000000001p-53, -0.0, 0.25, 0.0, -128.0, 0x1p-537, 0x1p513};
static const uint64_t real_rules_763679_inputs[] = {
    1, 0, 0,
    0, 0, 1,
    1, 0, 2,
    1, 0, 3,
    1, 0, 4,
    1, 0, 5,
    1, 0, 6,
    1, 0, 7,
    1, 0, 8,
    1, 0, 9,
    1, 0, 10,
    1, 0, 11,
};
#endif

#if defined ALL && defined __GNUC__ && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch complex_parts_picked.
NOINLINE float real_rules_94150385(float x, float y, float u) {
  _Complex float z = COMPLEX(float, x, y);
  _Complex float w = ((z) * (float)(u));
  return (__imag__ ((~(w))));
}
static float real_rules_94150385_argument0[] = {-0x924925p-26f, 0x249249p-24f, INFINITY, -0.0f, 0.0f, 0x492493p-25f, 0.0f, -INFINITY, -0.0f, NAN, 65536.0f, 0x490305p-19f};
static float real_rules_94150385_argument1[] = {0x249249p-24f, 0.0f, -INFINITY, -4294967040.0f, -0.0f, 0x400001p-22f, NAN, 0x249249p-24f, 0x924925p-26f, 0x249249p-24f, 128.0f, 0x924925p-26f};
static float real_rules_94150385_argument2[] = {0x249249p-24f, 0.0f, INFINITY, -0.0f, 0x249249p-24f, -0.5f, 0.0f, 0x249249p-24f, -INFINITY, 0x924925p-26f, 0x5fee83p-26f, 0x924925p-26f};
static const uint64_t real_rules_94150385_inputs[] = {
    0xbf94e5e080000000, 0, 0, 0, 0,
    0x8000000000000000, 0, 1, 1, 1,
    0x7ff0000000000000, 0, 2, 2, 2,
    0x8000000000000000, 0, 3, 3, 3,
    0, 0, 4, 4, 4,
    0x3fe0000040000000, 0, 5, 5, 5,
    1, 0, 6, 6, 6,
    0xbf94e5e080000000, 0, 7, 7, 7,
    0x7ff0000000000000, 0, 8, 8, 8,
    0xbf94e5e0a0000000, 0, 9, 9, 9,
    0xc027fba0c0000000, 0, 10, 10, 10,
    0xbf94e5e0c0000000, 0, 11, 11, 11,
};
#endif

#if defined ALL && defined __GNUC__ && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch complex_product_with_a_unit.
NOINLINE float real_rules_3863713(float x, float y) {
  _Complex float made = ((COMPLEX(float, x, y)) * (COMPLEX(float, 1, 0)));
  o_float = (__real__ (made));
  return (__imag__ (made));
}
static const uint64_t real_rules_3863713_inputs[] = {
    0x874716a9b0e00000, 19, 3, 6,
    0x8b08526d30e00000, 18, 2, 7,
    0x874716a9b0e00000, 17, 3, 6,
    0x569e8238700000, 39, 5, 7,
    0x809f9e31fc380000, 44, 6, 7,
    0x8b08526d30e00000, 184, 2, 7,
};
static const uint64_t real_rules_3863713_palette[] = {0, 5, 0xe16ce62a, -1, -1, -2, 0, 2};
static const struct Array real_rules_3863713_arrays[] = {{&o_float, 1, FLOAT, 'o'}, {0}};
#endif

#if defined ALL && defined __GNUC__ && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch complex_product_with_a_unit.
NOINLINE double real_rules_58265432(double x, double y) {
  _Complex double made = ((COMPLEX(double, x, y)) * (COMPLEX(double, 0, -1)));
  o_double = (__real__ (made));
  return (__imag__ (made));
}
static const uint64_t real_rules_58265432_inputs[] = {
    0x417da45b8700000, 28, 7, 4,
    0xf9f6626e7c380000, 147, 2, 7,
    0x417da45b8700000, 122, 7, 4,
    0x8820526d30e00000, 199, 2, 2,
    0x845f16a9b0e00000, 208, 3, 3,
    0xb08526d30e00000, 215, 7, 2,
    0x812fda45b8700000, 231, 2, 4,
    0xffa79e31fc380000, 227, 5, 6,
    0x7d6e9e8238700000, 75, 3, 5,
    0xfdb79e31fc380000, 6, 3, 6,
};
static const uint64_t real_rules_58265432_palette[] = {15, -1, 61, -16, 5, -1, -1, 128};
static const struct Array real_rules_58265432_arrays[] = {{&o_double, 1, DOUBLE, 'o'}, {0}};
#endif

#if defined ALL && defined __GNUC__ && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch complex_product_with_a_unit.
NOINLINE float real_rules_9637091(float x, float y) {
  _Complex float made = ((COMPLEX(float, x, y)) * (COMPLEX(float, -1, 0)));
  o_float = (__real__ (made));
  return (__imag__ (made));
}
static const uint64_t real_rules_9637091_inputs[] = {
    0x80569e8238700000, 201, 4, 7,
    0x8417da45b8700000, 107, 5, 6,
    0x809f9e31fc380000, 3, 7, 6,
    0x79f6626e7c380000, 156, 6, 3,
    0xf9f6626e7c380000, 55, 6, 2,
};
static const uint64_t real_rules_9637091_palette[] = {8, 1, 128, 4, 2, 32768, -1, 3};
static const struct Array real_rules_9637091_arrays[] = {{&o_float, 1, FLOAT, 'o'}, {0}};
#endif

#if defined ALL && defined __GNUC__ && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch complex_sum_of_pure_parts.
NOINLINE float real_rules_84747537(float x, float y) {
  _Complex float made = ((COMPLEX(float, 0, x)) - (COMPLEX(float, y, 1)));
  o_float = (__real__ (made));
  return (__imag__ (made));
}
static float real_rules_84747537_argument0[] = {-0x1p-149f, 1.0f, -INFINITY, NAN, -0.0f, 1.5f, INFINITY, 0.0f, 256.0f, 1.5f, 0.5f, 0xb33333p-23f};
static float real_rules_84747537_argument1[] = {0x800001p-15f, 0.0f, NAN, -0.0f, -INFINITY, INFINITY, 256.0f, 0x800001p-15f, 0x599999p-23f, 2.0f, 0x800001p-23f, 0x800001p-23f};
static const uint64_t real_rules_84747537_inputs[] = {
    0xc6ea8e5594f00000, 58, 0, 0,
    0, 50, 1, 1,
    0xc8109717f87d8879, 48, 2, 2,
    31, 58, 3, 3,
    0xc13f3c63f8700000, 60, 4, 4,
    0xbb8e00a078700000, 5, 5, 5,
    0x7dadd4674f00000, 60, 6, 6,
    0xc6ea8e5594f00000, 58, 7, 7,
    0x1024c27e2a1a9636, 60, 8, 8,
    0x767e265ac0000000, 5, 9, 9,
    0xfe5eed7318700000, 39, 10, 10,
    0x7d98870998700000, 160, 11, 11,
};
static const uint64_t real_rules_84747537_palette[] = {7, 213, 0, 1, 1, 1, 127, 2};
static const struct Array real_rules_84747537_arrays[] = {{&o_float, 1, FLOAT, 'o'}, {0}};
#endif

#if defined ALL && defined __GNUC__ && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch complex_sum_of_pure_parts.
NOINLINE float real_rules_99200811(float x, float y) {
  _Complex float made = ((COMPLEX(float, 0, x)) + (COMPLEX(float, y, -1)));
  o_float = (__real__ (made));
  return (__imag__ (made));
}
static float real_rules_99200811_argument0[] = {2.5f, -5.0f, -INFINITY, INFINITY, -0.0f, 0.0f, -0.0f, -1.0f, -1.5f, 0x1p-126f, 128.0f, -128.0f};
static float real_rules_99200811_argument1[] = {1.00048828125f, -0.0f, -INFINITY, INFINITY, -0x1p-149f, NAN, 0.0f, -0x1p-149f, -0x9fb483p-20f, 0x9fffffp-22f, 16777216.0f, -1.5f};
static const uint64_t real_rules_99200811_inputs[] = {
    0x56fc36b380f200, 228, 0, 0,
    0x42e8000000000000, 144, 1, 1,
    0xfd7e00a078700000, 228, 2, 2,
    0x13f3c63f8700000, 72, 3, 3,
    0x9548d7b51a00000, 10, 4, 4,
    0x8109717f87d8879, 50, 5, 5,
    0x3e10000000000000, 50, 6, 6,
    0xb448d7b51a00000, 10, 7, 7,
    0xe5e37ec9b04c0a10, 72, 8, 8,
    0x352437b0c9667787, 47, 9, 9,
    0x6a1cd6926df00000, 50, 10, 10,
    0x97a426e7c380000, 170, 11, 11,
};
static const uint64_t real_rules_99200811_palette[] = {1, -2, 5, -2, 0, 0x7c85a1cc62dd2549, -2, 1};
static const struct Array real_rules_99200811_arrays[] = {{&o_float, 1, FLOAT, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch constants_folded.
NOINLINE double real_rules_31026652(double x) {
  double a = 0x1p127;
  double b = -INFINITY;
  double made = trunc(a);
  return x > 1 ? made : x;
}
static double real_rules_31026652_argument0[] = {0x1p127, -2.0, -0.0, (double)NAN, (double)-INFINITY, 0.0, (double)INFINITY, 0.5, 0x1p-1074, 0x1fffffffffffffp74, 0x1p1023, 1.5};
static const uint64_t real_rules_31026652_inputs[] = {
    0x47e0000000000000, 0, 0,
    0xc000000000000000, 0, 1,
    0x8000000000000000, 0, 2,
    1, 0, 3,
    0xfff0000000000000, 0, 4,
    0, 0, 5,
    0x47e0000000000000, 0, 6,
    0x3fe0000000000000, 0, 7,
    1, 0, 8,
    0x47e0000000000000, 0, 9,
    0x47e0000000000000, 0, 10,
    0x47e0000000000000, 0, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch conversions_in_a_row.
NOINLINE int32_t real_rules_82672763(uint64_t x) {
  double middle = x;
  return middle;
}
static const uint64_t real_rules_82672763_inputs[] = {
    0, 0, 0,
    1, 0, 1,
    8, 0, 8,
    7, 0, 7,
    2, 0, 2,
    5, 0, 5,
    9, 0, 9,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch conversions_in_a_row.
NOINLINE float real_rules_97018945(double x) {
  float middle = x;
  return middle;
}
static double real_rules_97018945_argument0[] = {0x15555555555555p-54, -1.5, -0.0, (double)INFINITY, 0.0, (double)-INFINITY, (double)NAN, 1.5, 0x5555555555555p-52, 0x19249249249249p-51, -0x15555555555555p-54, -2.5};
static const uint64_t real_rules_97018945_inputs[] = {
    0x3fd5555560000000, 0, 0,
    0xbff8000000000000, 0, 1,
    0x8000000000000000, 0, 2,
    0x7ff0000000000000, 0, 3,
    0, 0, 4,
    0xfff0000000000000, 0, 5,
    1, 0, 6,
    0x3ff8000000000000, 0, 7,
    0x3fd5555560000000, 0, 8,
    0x4009249240000000, 0, 9,
    0xbfd5555560000000, 0, 10,
    0xc004000000000000, 0, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch converted_integer_against_a_constant.
NOINLINE int32_t real_rules_28415969(int32_t d) {
  int32_t n = 0x7ffffffd + d;
  return (double)n <= (double)(0x7ffffffd + 0.5);
}
static const uint64_t real_rules_28415969_inputs[] = {
    1, 0, -1,
    0, 0, 2,
    1, 0, 0,
    0, 0, 1,
    1, 0, -2,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch converted_integer_against_a_constant.
NOINLINE int32_t real_rules_45506395(int32_t d) {
  uint16_t n = 127 + d;
  return (float)n > (float)(1.0 + 127);
}
static const uint64_t real_rules_45506395_inputs[] = {
    0, 0, 1,
    0, 0, -2,
    1, 0, 2,
    0, 0, 0,
    0, 0, -1,
};
#endif

#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch converted_integer_times_its_sign.
NOINLINE double real_rules_2647988(int64_t n) {
  return (double)n * ((double)n > 0 ? (double)1 : (double)-1);
}
static const uint64_t real_rules_2647988_inputs[] = {
    0x3ff0000000000000, 0, -1,
    0x43d6bfc425cf3e39, 0, 0x5aff10973cf8e357,
    0x8000000000000000, 0, 0,
    0x43d53915ff6ef23b, 0, 0xab1ba8024437124e,
    0x43d6bfc425cf3e39, 0, 0xa500ef68c3071ca9,
    0x3ff0000000000000, 0, 1,
    0x43e0000000000000, 0, 0x7fffffffffffffff,
    0x43d3657510f9c66e, 0, 0x4d95d443e719b87a,
    0x43e0000000000000, 0, 0x8000000000000000,
    0x4000000000000000, 0, -2,
    0x4008000000000000, 0, -3,
    0x43e0000000000000, 0, 0x8000000000000001,
};
#endif

#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch converted_integer_times_its_sign.
NOINLINE double real_rules_8421426(int64_t n) {
  return (double)n * ((double)n > 0 ? (double)-1 : (double)1);
}
static const uint64_t real_rules_8421426_inputs[] = {
    0xbff0000000000000, 0, -1,
    0xc3e0000000000000, 0, 0x7fffffffffffffff,
    0, 0, 0,
    0xc000000000000000, 0, -2,
    0xc018000000000000, 0, 6,
    0xc01c000000000000, 0, 7,
    0xbff0000000000000, 0, 1,
    0xc3e0000000000000, 0, 0x8000000000000001,
    0xc3e0000000000000, 0, 0x8000000000000000,
    0xc014000000000000, 0, 5,
    0xc000000000000000, 0, 2,
    0xc008000000000000, 0, 3,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch converted_integer_times_its_sign.
NOINLINE double real_rules_96518584(int64_t n) {
  return (double)n * ((double)n < 0 ? (double)1 : (double)-1);
}
static const uint64_t real_rules_96518584_inputs[] = {
    0xbff0000000000000, 0, 1,
    0xc008000000000000, 0, -3,
    0x8000000000000000, 0, 0,
    0xc026000000000000, 0, 11,
    0xc000000000000000, 0, 2,
    0xc3e0000000000000, 0, 0x8000000000000000,
    0xbff0000000000000, 0, -1,
    0xc000000000000000, 0, -2,
    0xc3e0000000000000, 0, 0x7fffffffffffffff,
    0xc3e0000000000000, 0, 0x8000000000000001,
    0xc3b0c497d5b01bdb, 0, 0x10c497d5b01bda9c,
    0xc008000000000000, 0, 3,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch converted_integers_combined.
NOINLINE double real_rules_35962844(int32_t m, int32_t n) {
  double left = m;
  double right = n;
  double made = left / right;
  return made;
}
static const uint64_t real_rules_35962844_inputs[] = {
    0x3fd2aaa343a55547, 0, 0x25554687, 0x7fffffff,
    0xfff0000000000000, 0, 0xffffffff80000001, 0,
    0xc00930b85155fdec, 0, 0x7fffffff, 0xffffffffd75975b4,
    0, 0, 0, 0x7ffffffe,
    0x41accad762aaaaab, 0, 0xffffffffd4cfbcec, -3,
    0x3ff0000000000000, 0, 0xffffffff80000000, 0xffffffff80000000,
    0x3ff0000000000000, 0, 0x528c804, 0x528c804,
    0x41b2492492249249, 0, 0x7fffffff, 7,
    0xc1c0000000000000, 0, 0xffffffff80000000, 4,
    0x3ff0000000000000, 0, 0xffffffff80000001, 0xffffffff80000001,
    0x3ff0000000000000, 0, 0x7fffffff, 0x7fffffff,
    0x3ff78c96bdeda54b, 0, 0xffffffff80000000, 0xffffffffa90875ca,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch converted_integers_combined.
NOINLINE float real_rules_87091430(int16_t m, int16_t n) {
  float left = m;
  float right = -3;
  float t = left / right;
  float made = t;
  return made;
}
static const uint64_t real_rules_87091430_inputs[] = {
    0x3fd5555560000000, 0, -1, 1,
    0xc043555560000000, 0, 116, 116,
    0x8000000000000000, 0, 0, 2,
    0xc043800000000000, 0, 117, 32767,
    0x3ff0000000000000, 0, -3, -2,
    0x40c5555560000000, 0, -32768, -32767,
    0xc0c5552aa0000000, 0, 32767, -116,
    0x3fe5555560000000, 0, -2, -4,
    0xc002aaaaa0000000, 0, 7, 9,
    0xc043555560000000, 0, 116, -3,
    0x3ff0000000000000, 0, -3, 8,
    0xc0a9f00000000000, 0, 9960, 9959,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch converted_integers_compared.
NOINLINE int32_t real_rules_28237430(uint32_t m, uint32_t n) {
  return (double)m <= (double)n;
}
static const uint64_t real_rules_28237430_inputs[] = {
    0, 0, 0x80000000, 0,
    1, 0, 0, 0xffffffff,
    1, 0, 1, 9,
    1, 0, 6, 0x7fffffff,
    0, 0, 0xfffffffd, 0xc71e2091,
    1, 0, 0x7fffffff, 0x80000000,
    0, 0, 0x2d653553, 1,
    1, 0, 0x4012a916, 0xb2bd3c42,
    1, 0, 1, 2,
    1, 0, 0x7fffffff, 0xffffffff,
    1, 0, 0x7ffffffe, 0x80000001,
    1, 0, 5, 0x7fffffff,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch converted_integers_compared.
NOINLINE int32_t real_rules_38509167(uint8_t m, uint8_t n) {
  return (double)m >= (double)n;
}
static const uint64_t real_rules_38509167_inputs[] = {
    1, 0, 254, 254,
    1, 0, 0, 0,
    0, 0, 128, 255,
    1, 0, 187, 9,
    1, 0, 255, 108,
    0, 0, 1, 209,
    1, 0, 255, 128,
    0, 0, 4, 255,
    1, 0, 3, 3,
    1, 0, 128, 1,
    0, 0, 127, 158,
    0, 0, 0, 204,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch converted_integers_compared.
NOINLINE int32_t real_rules_45844556(uint8_t m, int8_t n) {
  return (float)m < (float)n;
}
static const uint64_t real_rules_45844556_inputs[] = {
    0, 0, 7, 7,
    1, 0, 0, 6,
    0, 0, 249, -128,
    0, 0, 8, -115,
    0, 0, 255, -2,
    0, 0, 254, -1,
    0, 0, 128, 6,
    1, 0, 1, 2,
    0, 0, 127, -41,
    1, 0, 9, 10,
    0, 0, 104, 4,
    0, 0, 6, 4,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch converted_integers_compared.
NOINLINE int32_t real_rules_90555477(int32_t m, int32_t n) {
  return (float)m < (float)n;
}
static const uint64_t real_rules_90555477_inputs[] = {
    1, 0, 0xffffffff80000001, 0x7fffffff,
    0, 0, 0x7fffffff, 0xffffffffb63753c9,
    0, 0, 65535, 65535,
    1, 0, 4, 65536,
    1, 0, 0xffffffff80000000, 1,
    0, 0, 65537, -2,
    1, 0, -2, 65536,
    0, 0, 65537, -1,
    1, 0, -1, 1,
    1, 0, 1, 2,
    0, 0, 0xffffffff80000000, 0xffffffff80000000,
    0, 0, 0x7fffffff, 65535,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch difference_compared_with_zero.
NOINLINE int32_t real_rules_15824255(double x, double y, double z) {
  return x * -3 <= 0;
}
static double real_rules_15824255_argument0[] = {3.0, -2.0, 0.0, (double)NAN, -0.0, (double)INFINITY, (double)-INFINITY, 128.0, -0x17ffffffffffffp-52, 1.5, 0x1fffffffffffffp74, 64.0};
static double real_rules_15824255_argument1[] = {-0x17ffffffffffffp-51, (double)INFINITY, -0x17ffffffffffffp-51, (double)INFINITY, -6.0, -0x1p512, -0.0, -0x18000000000001p-52, -6.0, -0x1p512, 256.0, 4.0};
static double real_rules_15824255_argument2[] = {0x122ab98cbccfd3p-49, 0x1ffffffffffffdp-2, 0x122ab98cbccfd3p-49, 0x1ffffffffffffdp-2, (double)INFINITY, 1.5, (double)-INFINITY, -0.5, 1.0, 2251799813685247.5, 0x8000000000001p-103, 4503599627370495.0};
static const uint64_t real_rules_15824255_inputs[] = {
    1, 0, 0, 0, 0,
    0, 0, 1, 1, 1,
    1, 0, 2, 2, 2,
    0, 0, 3, 3, 3,
    1, 0, 4, 4, 4,
    1, 0, 5, 5, 5,
    0, 0, 6, 6, 6,
    1, 0, 7, 7, 7,
    0, 0, 8, 8, 8,
    1, 0, 9, 9, 9,
    1, 0, 10, 10, 10,
    1, 0, 11, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch distance_by_choice.
NOINLINE float real_rules_78018481(float x, float y) {
  return 0 != x - y ? x - y : y - x;
}
static float real_rules_78018481_argument0[] = {0.0f, -0.0f, 0x1p-149f, -0x1p-126f, 0.0f, INFINITY, -0.0f, 0.0f, -0.0f, NAN, -1.0f, 0x1p-125f};
static float real_rules_78018481_argument1[] = {-0.0f, 0.0f, 1.0f, -1.5f, NAN, 0x1p-126f, INFINITY, 0.0f, -INFINITY, -0x1p-126f, 0x1p-126f, 16777216.0f};
static const uint64_t real_rules_78018481_inputs[] = {
    0x8000000000000000, 0, 0, 0,
    0, 0, 1, 1,
    0xbff0000000000000, 0, 2, 2,
    0x3ff8000000000000, 0, 3, 3,
    1, 0, 4, 4,
    0x7ff0000000000000, 0, 5, 5,
    0xfff0000000000000, 0, 6, 6,
    0, 0, 7, 7,
    0x7ff0000000000000, 0, 8, 8,
    1, 0, 9, 9,
    0xbff0000000000000, 0, 10, 10,
    0xc170000000000000, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch division_by_a_constant.
NOINLINE float real_rules_13293486(float x) {
  return x / (float)3;
}
static float real_rules_13293486_argument0[] = {0.0f, 0.353271484375f, -0x1p64f, -INFINITY, NAN, -0.0f, INFINITY, 3.0f, 0.5f, -1.0f, -3.0f, 0x1p64f};
static const uint64_t real_rules_13293486_inputs[] = {
    0, 0, 0,
    0x3fbe255560000000, 0, 1,
    0xc3d5555560000000, 0, 2,
    0xfff0000000000000, 0, 3,
    1, 0, 4,
    0x8000000000000000, 0, 5,
    0x7ff0000000000000, 0, 6,
    0x3ff0000000000000, 0, 7,
    0x3fc5555560000000, 0, 8,
    0xbfd5555560000000, 0, 9,
    0xbff0000000000000, 0, 10,
    0x43d5555560000000, 0, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch division_by_a_constant.
NOINLINE float real_rules_54237460(float x) {
  float t = (float)0.125;
  float t2 = x / t;
  return t2;
}
static float real_rules_54237460_argument0[] = {0.125f, -0.0f, -1.5f, INFINITY, NAN, 0xa2e8bbp-25f, 1.0f, 0xaaaaabp-24f, 0.5f, 255.0f, 0xffffffp-24f, 0.0625f};
static const uint64_t real_rules_54237460_inputs[] = {
    0x3ff0000000000000, 0, 0,
    0x8000000000000000, 0, 1,
    0xc028000000000000, 0, 2,
    0x7ff0000000000000, 0, 3,
    1, 0, 4,
    0x40045d1760000000, 0, 5,
    0x4020000000000000, 0, 6,
    0x4015555560000000, 0, 7,
    0x4010000000000000, 0, 8,
    0x409fe00000000000, 0, 9,
    0x401fffffe0000000, 0, 10,
    0x3fe0000000000000, 0, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch equal_so_replaced.
NOINLINE float real_rules_35548410(float x, float y) {
  if (x == (float)2)
    return x * y;
  return 7;
}
static float real_rules_35548410_argument0[] = {4.0f, -2147483648.0f, NAN, 0.0f, -0.0f, -INFINITY, INFINITY, 67108872.0f, 0.5f, 0xdfffffp-21f, 16777216.0f, 0xffffffp-49f};
static float real_rules_35548410_argument1[] = {-2.0f, -0xaaaaabp-25f, INFINITY, -2.0f, INFINITY, 0x800001p-24f, 0.0f, 10.0f, 0x800001p-24f, 16777216.0f, 0x1p-125f, 127.0f};
static const uint64_t real_rules_35548410_inputs[] = {
    0x401c000000000000, 0, 0, 0,
    0x401c000000000000, 0, 1, 1,
    0x401c000000000000, 0, 2, 2,
    0x401c000000000000, 0, 3, 3,
    0x401c000000000000, 0, 4, 4,
    0x401c000000000000, 0, 5, 5,
    0x401c000000000000, 0, 6, 6,
    0x401c000000000000, 0, 7, 7,
    0x401c000000000000, 0, 8, 8,
    0x401c000000000000, 0, 9, 9,
    0x401c000000000000, 0, 10, 10,
    0x401c000000000000, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch equal_so_replaced.
NOINLINE float real_rules_74542912(float x, float y) {
  if (!(x != (float)0))
    return copysignf((float)3, x);
  return 7;
}
static float real_rules_74542912_argument0[] = {-0.0f, 0xaaaaabp-25f, 0.0f, -0x2da3p-31f, -INFINITY, NAN, 7.0f, 131072.0f, -0x1p-149f, 4.0f, -1.0f, 14.0f};
static float real_rules_74542912_argument1[] = {INFINITY, 1.5f, NAN, 0xe95ecbp-25f, 0.0f, NAN, 0xaaaaabp-25f, -3.0f, 3.0f, 2.5f, 3.5f, 0x4e675dp-28f};
static const uint64_t real_rules_74542912_inputs[] = {
    0xc008000000000000, 0, 0, 0,
    0x401c000000000000, 0, 1, 1,
    0x4008000000000000, 0, 2, 2,
    0x401c000000000000, 0, 3, 3,
    0x401c000000000000, 0, 4, 4,
    0x401c000000000000, 0, 5, 5,
    0x401c000000000000, 0, 6, 6,
    0x401c000000000000, 0, 7, 7,
    0x401c000000000000, 0, 8, 8,
    0x401c000000000000, 0, 9, 9,
    0x401c000000000000, 0, 10, 10,
    0x401c000000000000, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch extremes_of_negations.
NOINLINE float real_rules_32793892(float x, float y) {
  return fmaxf(fabsf(x), -y);
}
static float real_rules_32793892_argument0[] = {-32768.0f, INFINITY, -0.0f, 0.0f, NAN, 16384.0f, 0.0f, -INFINITY, 0x924925p-26f, -32768.0f, 0x3p-149f, 2.0f};
static float real_rules_32793892_argument1[] = {65536.0f, -0.5f, -0.0f, -INFINITY, 32768.00390625f, 0.0f, NAN, -0.0f, 32768.00390625f, 0xcccccdp-27f, 32768.0f, 32768.0f};
static const uint64_t real_rules_32793892_inputs[] = {
    0x40e0000000000000, 0, 0, 0,
    0x7ff0000000000000, 0, 1, 1,
    0, 0, 2, 2,
    0x7ff0000000000000, 0, 3, 3,
    0xc0e0000020000000, 0, 4, 4,
    0x40d0000000000000, 0, 5, 5,
    0, 0, 6, 6,
    0x7ff0000000000000, 0, 7, 7,
    0x3fc24924a0000000, 0, 8, 8,
    0x40e0000000000000, 0, 9, 9,
    0x36b8000000000000, 0, 10, 10,
    0x4000000000000000, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch extremes_of_negations.
NOINLINE double real_rules_49852062(double x, double y) {
  return fmax(-x, y);
}
static double real_rules_49852062_argument0[] = {0xb333333333333p-52, -2.0, (double)INFINITY, (double)-INFINITY, (double)NAN, -0.0, 0.0, (double)NAN, 0xb333333333333p-53, 0xb333333333333p-52, -0x16666666666667p-53, 0x16666666666667p-53};
static double real_rules_49852062_argument1[] = {(double)-INFINITY, 0x10000000000001p-53, (double)NAN, 0.0, -2.5, (double)-INFINITY, 0xb333333333333p-52, (double)INFINITY, -2.5, 0x16666666666665p-53, 0xb333333333333p-52, 0x15555555555555p-54};
static const uint64_t real_rules_49852062_inputs[] = {
    0xbfe6666666666666, 0, 0, 0,
    0x4000000000000000, 0, 1, 1,
    0xfff0000000000000, 0, 2, 2,
    0x7ff0000000000000, 0, 3, 3,
    0xc004000000000000, 0, 4, 4,
    0, 0, 5, 5,
    0x3fe6666666666666, 0, 6, 6,
    0x7ff0000000000000, 0, 7, 7,
    0xbfd6666666666666, 0, 8, 8,
    0x3fe6666666666665, 0, 9, 9,
    0x3fe6666666666667, 0, 10, 10,
    0x3fd5555555555555, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch extremes_of_negations.
NOINLINE double real_rules_57783559(double x, double y) {
  return fmax(x, -y);
}
static double real_rules_57783559_argument0[] = {0xb333333333333p-52, (double)-INFINITY, (double)NAN, -0xccccccccccccdp-55, 0.0, -0.0, 1.5, -0xccccccccccccdp-55, 1.5, 0.5, -1.0, 1.00048828125};
static double real_rules_57783559_argument1[] = {0x10000020000001p-29, (double)-INFINITY, (double)NAN, 0.0, (double)INFINITY, -3.0, -0.0, 0x16666666666665p-53, 0x1p-64, 0x1p512, 1.5, -1.0};
static const uint64_t real_rules_57783559_inputs[] = {
    0x3fe6666666666666, 0, 0, 0,
    0x7ff0000000000000, 0, 1, 1,
    1, 0, 2, 2,
    0x8000000000000000, 0, 3, 3,
    0, 0, 4, 4,
    0x4008000000000000, 0, 5, 5,
    0x3ff8000000000000, 0, 6, 6,
    0xbfb999999999999a, 0, 7, 7,
    0x3ff8000000000000, 0, 8, 8,
    0x3fe0000000000000, 0, 9, 9,
    0xbff0000000000000, 0, 10, 10,
    0x3ff0020000000000, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch extremes_of_negations.
NOINLINE float real_rules_98317885(float x, float y) {
  return fmaxf(-x, -y);
}
static float real_rules_98317885_argument0[] = {-0x400001p-22f, 0x400001p-22f, -INFINITY, 0.0f, INFINITY, 2.0f, NAN, -INFINITY, -0.0f, 0x800003p-23f, 2.0f, 0x800003p-23f};
static float real_rules_98317885_argument1[] = {-0xc92493p-22f, 0x800003p-22f, -INFINITY, INFINITY, 0.0f, -0.0f, INFINITY, NAN, 128.0f, -2.0f, 0xa00001p-21f, 16777216.0f};
static const uint64_t real_rules_98317885_inputs[] = {
    0x4009249260000000, 0, 0, 0,
    0xbff0000040000000, 0, 1, 1,
    0x7ff0000000000000, 0, 2, 2,
    0x8000000000000000, 0, 3, 3,
    0x8000000000000000, 0, 4, 4,
    0, 0, 5, 5,
    0xfff0000000000000, 0, 6, 6,
    0x7ff0000000000000, 0, 7, 7,
    0, 0, 8, 8,
    0x4000000000000000, 0, 9, 9,
    0xc000000000000000, 0, 10, 10,
    0xbff0000060000000, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch function_narrowed.
NOINLINE double real_rules_28840547(float x, float y, double z) {
  double wide = x;
  return fmin(wide, z);
}
static float real_rules_28840547_argument0[] = {-2.5f, -0.0f, 0.0f, -INFINITY, 1.5f, INFINITY, 32767.998046875f, -2.5f, 32768.00390625f, -0.0f, 16384.0f, -2.0f};
static float real_rules_28840547_argument1[] = {4294967296.0f, 3.0517578125e-05f, -INFINITY, -2.5f, 3.0517578125e-05f, 16384.0f, -2.5f, -2.5f, 32768.0f, 65536.0078125f, -INFINITY, -32767.998046875f};
static double real_rules_28840547_argument2[] = {0x1p-149, (double)NAN, 0.0, (double)-INFINITY, -0x1fffffdfffffffp75, -0.0, 0xd57109p-28, (double)INFINITY, 0.5, 1.5, -0x1fffffffffffffp-38, 0x1fffffffffffffp-38};
static const uint64_t real_rules_28840547_inputs[] = {
    0xc004000000000000, 0, 0, 0, 0,
    0x8000000000000000, 0, 1, 1, 1,
    0, 0, 2, 2, 2,
    0xfff0000000000000, 0, 3, 3, 3,
    0xc7efffffdfffffff, 0, 4, 4, 4,
    0x8000000000000000, 0, 5, 5, 5,
    0x3faaae2120000000, 0, 6, 6, 6,
    0xc004000000000000, 0, 7, 7, 7,
    0x3fe0000000000000, 0, 8, 8, 8,
    0x8000000000000000, 0, 9, 9, 9,
    0xc0dfffffffffffff, 0, 10, 10, 10,
    0xc000000000000000, 0, 11, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch function_narrowed.
NOINLINE double real_rules_72504409(float x, float y, double z) {
  double wide = z;
  return trunc(wide);
}
static float real_rules_72504409_argument0[] = {-2.5f, -0.0f, -INFINITY, NAN, 128.0f, 1.0f, -0.0f, 10.0f, -1.0f, 1.0f, 128.0f, 0xcccccdp-25f};
static float real_rules_72504409_argument1[] = {-2.5f, 0.0f, INFINITY, 0.0f, 0.0f, 0.0f, 2.5f, 256.0f, 2.5f, -3.0f, -1.0f, 5.0f};
static double real_rules_72504409_argument2[] = {0x19999999999999p-54, (double)-INFINITY, (double)NAN, (double)INFINITY, -1.0, 0.0, 2.5, 255.0, 2.5, 1.25, 3.0, 1.25};
static const uint64_t real_rules_72504409_inputs[] = {
    0, 0, 0, 0, 0,
    0xfff0000000000000, 0, 1, 1, 1,
    1, 0, 2, 2, 2,
    0x7ff0000000000000, 0, 3, 3, 3,
    0xbff0000000000000, 0, 4, 4, 4,
    0, 0, 5, 5, 5,
    0x4000000000000000, 0, 6, 6, 6,
    0x406fe00000000000, 0, 7, 7, 7,
    0x4000000000000000, 0, 8, 8, 8,
    0x3ff0000000000000, 0, 9, 9, 9,
    0x4008000000000000, 0, 10, 10, 10,
    0x3ff0000000000000, 0, 11, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch function_narrowed.
NOINLINE double real_rules_75669754(float x, float y, double z) {
  double wide = (double)x + y;
  return fmin(wide, y);
}
static float real_rules_75669754_argument0[] = {1.0f, -1.5f, INFINITY, NAN, -INFINITY, 0x1p-126f, 0.0f, -0.0f, 16777216.0f, 65536.0f, 2.0f, 65536.0f};
static float real_rules_75669754_argument1[] = {0x1p-126f, -INFINITY, -0.0f, -1.5f, 0.0f, -0x1p-75f, -INFINITY, 0x1p-126f, INFINITY, NAN, 0.0f, 16777216.0f};
static double real_rules_75669754_argument2[] = {-0.0, 0x10000000000001p-52, 0x15555555555555p-54, -1.5, 3.0, 0x15555555555555p-54, (double)-INFINITY, -0.0, 16777216.0, -0.0, 0.0, 0x1fffffffffffffp-179};
static const uint64_t real_rules_75669754_inputs[] = {
    0x3810000000000000, 0, 0, 0, 0,
    0xfff0000000000000, 0, 1, 1, 1,
    0x8000000000000000, 0, 2, 2, 2,
    0xbff8000000000000, 0, 3, 3, 3,
    0xfff0000000000000, 0, 4, 4, 4,
    0xbb40000000000000, 0, 5, 5, 5,
    0xfff0000000000000, 0, 6, 6, 6,
    0x3810000000000000, 0, 7, 7, 7,
    0x7ff0000000000000, 0, 8, 8, 8,
    1, 0, 9, 9, 9,
    0, 0, 10, 10, 10,
    0x4170000000000000, 0, 11, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch fused_with_signs.
NOINLINE float real_rules_84961838(float x, float y, float z) {
  float made = __builtin_fmaf(x, -y, z);
  return made;
}
static float real_rules_84961838_argument0[] = {-3.0f, -0.0f, NAN, 0.5f, -0xffffffp-48f, -0.0f, -0x1p-24f, -INFINITY, 0.0f, INFINITY, -0xffffffp-48f, 0x800001p-47f};
static float real_rules_84961838_argument1[] = {3.0f, -0.0f, -INFINITY, 0.0f, -0x802fffp-23f, -0.0f, NAN, -0.0f, -3.0f, 0.5f, -0x802fffp-23f, -3.0f};
static float real_rules_84961838_argument2[] = {0x1p-25f, -3.0f, 0.0f, -INFINITY, INFINITY, -0.0f, 0.0f, NAN, 0x1p-25f, 0.0f, -3.0f, 0x1p-24f};
static const uint64_t real_rules_84961838_inputs[] = {
    0x4022000000000000, 0, 0, 0, 0,
    0xc008000000000000, 0, 1, 1, 1,
    1, 0, 2, 2, 2,
    0xfff0000000000000, 0, 3, 3, 3,
    0x7ff0000000000000, 0, 4, 4, 4,
    0x8000000000000000, 0, 5, 5, 5,
    1, 0, 6, 6, 6,
    1, 0, 7, 7, 7,
    0x3e60000000000000, 0, 8, 8, 8,
    0xfff0000000000000, 0, 9, 9, 9,
    0xc008000000000000, 0, 10, 10, 10,
    0x3e90000020000000, 0, 11, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch infinity_times_zero.
NOINLINE float real_rules_64409178(uint32_t n) {
  return (float)n * (float)0x1p127 * (float)0;
}
static const uint64_t real_rules_64409178_inputs[] = {
    0, 0, 0,
    1, 0, 0x80000000,
    0, 0, 1,
    1, 0, 0x6bffa337,
    1, 0, 0xfffffffd,
    1, 0, 0xffffffff,
    1, 0, 0xfffffffe,
    1, 0, 2,
    1, 0, 0x7fffffff,
    1, 0, 0x6bffa335,
    1, 0, 0x319995f5,
    1, 0, 0x20674b99,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch infinity_times_zero.
NOINLINE float real_rules_69744469(uint32_t n) {
  float t = (float)n;
  float t2 = (float)0;
  float t3 = t * t2;
  return t3;
}
static const uint64_t real_rules_69744469_inputs[] = {
    0, 0, 0,
    0, 0, 1,
    0, 0, 5,
    0, 0, 0x8000000,
    0, 0, 0xfffffffe,
    0, 0, 0xffffffff,
    0, 0, 0xf7ffffff,
    0, 0, 0x7fffffff,
    0, 0, 0x80000000,
    0, 0, 0x1fc7725e,
    0, 0, 3,
    0, 0, 0x7ffffff,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch infinity_times_zero.
NOINLINE float real_rules_75106883(uint32_t n) {
  return (float)n * (float)0;
}
static const uint64_t real_rules_75106883_inputs[] = {
    0, 0, 0,
    0, 0, 0x80000000,
    0, 0, 0x6bffa337,
    0, 0, 0xfffffffd,
    0, 0, 0xffffffff,
    0, 0, 0xfffffffe,
    0, 0, 1,
    0, 0, 2,
    0, 0, 0x7fffffff,
    0, 0, 0x6bffa335,
    0, 0, 0x319995f5,
    0, 0, 0x20674b99,
};
#endif

#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch infinity_times_zero.
NOINLINE float real_rules_7524033(uint32_t n) {
  return (float)INFINITY * (float)0;
}
static const uint64_t real_rules_7524033_inputs[] = {
    1, 0, 0x80000000,
    1, 0, 0x6bffa337,
    1, 0, 0,
    1, 0, 0xfffffffd,
    1, 0, 0xffffffff,
    1, 0, 0x6bffa335,
    1, 0, 0xfffffffe,
    1, 0, 0x319995f5,
    1, 0, 1,
    1, 0, 0x20674b99,
    1, 0, 3,
    1, 0, 2,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch infinity_times_zero.
NOINLINE float real_rules_91945804(uint32_t n) {
  return ((n & 1) ? (float)INFINITY : 1) * (float)0;
}
static const uint64_t real_rules_91945804_inputs[] = {
    1, 0, 0x14f65c97,
    0, 0, 0,
    1, 0, 1,
    1, 0, 0xffffffff,
    1, 0, 0x9849140b,
    0, 0, 0xfffffffe,
    0, 0, 2,
    1, 0, 0x7fffffff,
    1, 0, 0x6bffa335,
    1, 0, 0x319995f5,
    1, 0, 0x20674b99,
    1, 0, 3,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch integer_rounded_twice.
NOINLINE float real_rules_54355980(int32_t k, int32_t d) {
  int64_t n = (1ll << k) + (1ll << (k - 24)) + d;
  double middle = n;
  return middle;
}
static const uint64_t real_rules_54355980_inputs[] = {
    0x43b0000000000000, 0, 60, -1,
    0x4350000000000000, 0, 54, 0,
    0x43d0000000000000, 0, 62, 1,
    0x43d0000000000000, 0, 62, 0,
    0x43b0000000000000, 0, 60, 0,
    0x4350000000000000, 0, 54, 1,
    0x43d0000000000000, 0, 62, -1,
    0x43b0000000000000, 0, 60, 1,
    0x4350000000000000, 0, 54, -1,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch integer_through_a_real.
NOINLINE int64_t real_rules_43625931(uint64_t n) {
  float real = (int64_t)n;
  return (int64_t)real;
}
static const uint64_t real_rules_43625931_inputs[] = {
    0x8000000000000000, 0, 0x8000000000000001,
    0x33e251c000000000, 0, 0x33e251b05a2ed02c,
    0, 0, 0,
    1, 0, 1,
    -2, 0, -2,
    3, 0, 3,
    -1, 0, -1,
    0x8000000000000000, 0, 0x8000000000000000,
    -3, 0, -3,
    0x34a7150000000000, 0, 0x34a714ee40f66a82,
    8, 0, 8,
    0x5cbe320000000000, 0, 0x5cbe31e28fee28b9,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch integer_through_a_real.
NOINLINE int64_t real_rules_95177064(uint32_t n) {
  float real = n & 0xffffff;
  return (uint32_t)real;
}
static const uint64_t real_rules_95177064_inputs[] = {
    0xfffff8, 0, 0xfffffff8,
    0, 0, 0x80000000,
    0xffffff, 0, 0xfeffffff,
    1, 0, 1,
    0x915e14, 0, 0x50915e14,
    0xffffff, 0, 0xffffff,
    0, 0, 0,
    0xffffff, 0, 0xffffffff,
    0xffffff, 0, 0x7fffffff,
    0xfffff9, 0, 0xfffffff9,
    0xfffffd, 0, 0xfffffffd,
    0, 0, 0xff000000,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch integer_through_a_real.
NOINLINE int64_t real_rules_95672305(uint64_t n) {
  double real = n >> 56;
  return (uint64_t)real;
}
static const uint64_t real_rules_95672305_inputs[] = {
    251, 0, 0xfb90eb1fb47451fb,
    0, 0, 8,
    56, 0, 0x3800000000000001,
    255, 0, -1,
    0, 0, 0,
    0, 0, 1,
    128, 0, 0x8000000000000000,
    255, 0, -56,
    131, 0, 0x83a5bfa13b3bc9b3,
    0, 0, 3135,
    255, 0, -3,
    56, 0, 0x3800000000000000,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch inverted_comparison.
NOINLINE double real_rules_92520030(double x, double y, double z) {
  return isunordered(x, y) == 0;
}
static double real_rules_92520030_argument0[] = {1000.0, -0.0, (double)INFINITY, -128.0, 1000.0, 0.0, 0x4189374bc6a7fp-59, (double)-INFINITY, 0x1p-1074, 0x4189374bc6a7fp-60, 1.0, 0x4189374bc6a7fp-59};
static double real_rules_92520030_argument1[] = {2.0, (double)NAN, 0.0, -128.0, (double)-INFINITY, 0.0, -0.0, 0.0, (double)INFINITY, -1.0, -128.0, -2.5};
static double real_rules_92520030_argument2[] = {-2.5, 0.0, -0x19249249249249p-51, 1000.0, (double)NAN, 0.0, -0x4189374bc6a7fp-60, (double)-INFINITY, (double)INFINITY, -0x19249249249249p-51, 1000.0, -0x4189374bc6a7fp-60};
static const uint64_t real_rules_92520030_inputs[] = {
    0x3ff0000000000000, 0, 0, 0, 0,
    0, 0, 1, 1, 1,
    0x3ff0000000000000, 0, 2, 2, 2,
    0x3ff0000000000000, 0, 3, 3, 3,
    0x3ff0000000000000, 0, 4, 4, 4,
    0x3ff0000000000000, 0, 5, 5, 5,
    0x3ff0000000000000, 0, 6, 6, 6,
    0x3ff0000000000000, 0, 7, 7, 7,
    0x3ff0000000000000, 0, 8, 8, 8,
    0x3ff0000000000000, 0, 9, 9, 9,
    0x3ff0000000000000, 0, 10, 10, 10,
    0x3ff0000000000000, 0, 11, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch negated_offset.
NOINLINE float real_rules_96096092(float x, float y) {
  float t = -y;
  float sum = x - t;
  return -sum;
}
static const uint64_t real_rules_96096092_inputs[] = {
    0x3ff0000000000000, 0, 2, 7,
    0xbff8000000000000, 0, 0, 6,
    0x4004000000000000, 0, 11, 0,
    0xbff8000000000000, 0, 6, 1,
    0xc008000000000000, 0, 4, 8,
    0x3fe0000000000000, 0, 9, 6,
    0x3ff0000000000000, 0, 7, 2,
    0x3ff0000000000000, 0, 5, 0,
    0xbff8000000000000, 0, 4, 2,
    0xbfe0000000000000, 0, 4, 3,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch negated_operands.
NOINLINE double real_rules_15563292(double x, double y) {
  double left = x;
  double right = -y;
  double made = left / right;
  return made;
}
static double real_rules_15563292_argument0[] = {-2.0, 128.0, (double)INFINITY, -0.0, (double)NAN, -0.5, 1.0, -4294967296.0, (double)-INFINITY, 0.0, -2251799813685248.5, 0x1p-51};
static double real_rules_15563292_argument1[] = {-2.0, 0.0, -0.0, (double)INFINITY, 128.0, (double)-INFINITY, (double)NAN, 2251799813685248.0, -0.0, 0.0, -128.0, 1.0};
static const uint64_t real_rules_15563292_inputs[] = {
    0xbff0000000000000, 0, 0, 0,
    0xfff0000000000000, 0, 1, 1,
    0x7ff0000000000000, 0, 2, 2,
    0, 0, 3, 3,
    1, 0, 4, 4,
    0x8000000000000000, 0, 5, 5,
    1, 0, 6, 6,
    0x3ec0000000000000, 0, 7, 7,
    0xfff0000000000000, 0, 8, 8,
    1, 0, 9, 9,
    0xc2b0000000000001, 0, 10, 10,
    0xbcc0000000000000, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch negated_sum.
NOINLINE double real_rules_88776863(double x, double y) {
  double sum = -x + y;
  return -sum * y;
}
static double real_rules_88776863_argument0[] = {(double)INFINITY, 3.0, -1.5, 0.0, -1.5, 0.5, (double)NAN, 0xccccccccccccdp-53, (double)-INFINITY, 0.5, 0x17ffffffffffffp-52, 0x18000000000001p-52};
static double real_rules_88776863_argument1[] = {(double)-INFINITY, 1.5, -1.5, (double)NAN, (double)INFINITY, 2.0, (double)-INFINITY, -0.0, (double)-INFINITY, 0.0, (double)NAN, -1.5};
static const uint64_t real_rules_88776863_inputs[] = {
    0xfff0000000000000, 0, 0, 0,
    0x4002000000000000, 0, 1, 1,
    0, 0, 2, 2,
    1, 0, 3, 3,
    0xfff0000000000000, 0, 4, 4,
    0xc008000000000000, 0, 5, 5,
    1, 0, 6, 6,
    0x8000000000000000, 0, 7, 7,
    1, 0, 8, 8,
    0, 0, 9, 9,
    1, 0, 10, 10,
    0xc012000000000000, 0, 11, 11,
};
#endif

#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch power_of_a_half.
NOINLINE float real_rules_4001872(float x) {
  return __builtin_powf(-x, (float)0.5);
}
static const uint64_t real_rules_4001872_inputs[] = {
    0, 0, 0,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch power_of_a_half.
NOINLINE double real_rules_58210013(double x) {
  return __builtin_pow(-x, (double)0.5);
}
static double real_rules_58210013_argument0[] = {-1.0, -0.0, (double)-INFINITY};
static const uint64_t real_rules_58210013_inputs[] = {
    0x3ff0000000000000, 0, 0,
    0, 0, 1,
    0x7ff0000000000000, 0, 2,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch product_fused_with_its_uses.
NOINLINE double real_rules_27059345(double x, double y, double z) {
  double t = x * y;
  double product = t;
  o_double = z - product;
  return -product + z;
}
static const uint64_t real_rules_27059345_inputs[] = {
    0xbd19481d22500000, 66, 15, 14, 0,
    0xfcde626e7c380000, 162, 10, 1, 7,
    0xe01c91316d600000, 170, 1, 15, 14,
    0xd25a651efc800000, 76, 13, 15, 15,
    0x59dbfb0016d40000, 217, 10, 15, 1,
    0xf91ee9f6c7900000, 150, 7, 4, 10,
    0xecf79d3b426e800, 214, 14, 11, 10,
    0xfe1f621e40000000, 226, 8, 5, 1,
    0xfa5e265ac0000000, 63, 1, 15, 9,
    0x539a8328da9c0000, 162, 11, 15, 15,
};
static const uint64_t real_rules_27059345_palette[] = {0, -1, 49, 49, 5, 0x80000000, -1, 0xf666d37e};
static const struct Array real_rules_27059345_arrays[] = {{&o_double, 1, DOUBLE, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch product_fused_with_its_uses.
NOINLINE float real_rules_65930795(float x, float y, float z) {
  float product = x * y;
  o_float = product;
  return product - z;
}
static const uint64_t real_rules_65930795_inputs[] = {
    0x7c3ec43c80000000, 129, 0, 13, 1,
    0xe520e958e5d00000, 229, 2, 14, 3,
    0xbc20000000000000, 128, 7, 1, 3,
    0xf0ed721f8b580000, 223, 12, 9, 13,
    0x47dec43c80000000, 151, 1, 2, 15,
    0xdf10551db1280000, 219, 7, 15, 15,
    0x3a4ec43c80000000, 151, 0, 15, 5,
    0xd8a1acf638b80000, 42, 15, 13, 13,
    0x3c59e31fc380000, 38, 3, 13, 13,
    0x4d621e40000000, 170, 9, 5, 11,
};
static const uint64_t real_rules_65930795_palette[] = {0x1a5091bf, 8, 3, -7, 9, -1, -3, 7};
static const struct Array real_rules_65930795_arrays[] = {{&o_float, 1, FLOAT, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch product_with_a_copied_sign.
NOINLINE double real_rules_14012167(double x, double y) {
  double sign = copysign((double)-1, y);
  double t = x * sign;
  return t;
}
static double real_rules_14012167_argument0[] = {-1.0, -0.0, 2.5, 0.0, (double)INFINITY, (double)NAN, -0x10000000000001p-52, -0x10000000000001p-52, -0x10000000000001p-52, 0x166d60ad2df253p-49, 0x10000000000001p-52, -2.0};
static double real_rules_14012167_argument1[] = {0x9249249249249p-54, -1.5, 0.0, (double)-INFINITY, 0x18000000000001p-50, 0x256dffp-24, -0.0, (double)INFINITY, 0x145d1745d1745dp-54, -2.5, 0x18000000000001p-50, -1.5};
static const uint64_t real_rules_14012167_inputs[] = {
    0xbff0000000000000, 0, 0, 0,
    0, 0, 1, 1,
    0x4004000000000000, 0, 2, 2,
    0x8000000000000000, 0, 3, 3,
    0x7ff0000000000000, 0, 4, 4,
    1, 0, 5, 5,
    0x3ff0000000000001, 0, 6, 6,
    0xbff0000000000001, 0, 7, 7,
    0xbff0000000000001, 0, 8, 8,
    0xc0266d60ad2df253, 0, 9, 9,
    0x3ff0000000000001, 0, 10, 10,
    0x4000000000000000, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch product_with_a_copied_sign.
NOINLINE double real_rules_28581896(double x, double y) {
  double sign = copysign((double)1, x);
  o_double = sign;
  return x * sign;
}
static double real_rules_28581896_argument0[] = {-2.0, 0.0, (double)-INFINITY, 0x15ddb172abadf5p-53, -0.0, (double)INFINITY, 2.0, 9007199254740994.0, 0xccccccccccccdp-55, 0x1fffffffdfffffp-21, 0x63835fd2dd7d9p-53, 2.5};
static double real_rules_28581896_argument1[] = {(double)-INFINITY, -2.5, 0.0, -0x14000000000001p-51, (double)NAN, -0.0, -0x13ffffffffffffp-51, 0x14000000000001p-51, -3.0, 1.0, 10.0, -2.0};
static const uint64_t real_rules_28581896_inputs[] = {
    0x814e9e8238700000, 221, 0, 0,
    0x450fda45b8700000, 159, 1, 1,
    0x3f5e9e8238700000, 158, 2, 2,
    0x1e5b2c29b3a10ab, 12, 3, 3,
    0xc14e9e8238700000, 12, 4, 4,
    0xc31fda45b8700000, 49, 5, 5,
    0x50fda45b8700000, 55, 6, 6,
    0x69cfda45b870001f, 158, 7, 7,
    0xfc8973df520999a6, 49, 8, 8,
    0x411fda45b48fffe1, 121, 9, 9,
    0xfe63146c5aa48d1c, 228, 10, 10,
    0x58bda45b8700000, 138, 11, 11,
};
static const uint64_t real_rules_28581896_palette[] = {0x7fffffff, 0, 2, 0x8000000000000000, -2, 0xa5c69d9444385d3e, -32767, 65024};
static const struct Array real_rules_28581896_arrays[] = {{&o_double, 1, DOUBLE, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch product_with_a_copied_sign.
NOINLINE float real_rules_29415741(float x, float y) {
  float sign = copysignf((float)1, -y);
  float t = x / sign;
  return t;
}
static float real_rules_29415741_argument0[] = {-10.0f, NAN, 0.0f, -0.0f, 1.0f, -INFINITY, -0.5f, -2147483648.0f, -1.0f, -0.5f, -0xc67f03p-20f, 0xffffffp-24f};
static float real_rules_29415741_argument1[] = {-1.5f, 0.0f, INFINITY, 3.0f, -1.0f, 1.0f, -0.0f, 0x400801p-38f, 0x1p-126f, 3.0f, 0x7fffffp-149f, 1.0f};
static const uint64_t real_rules_29415741_inputs[] = {
    0xc024000000000000, 0, 0, 0,
    1, 0, 1, 1,
    0x8000000000000000, 0, 2, 2,
    0, 0, 3, 3,
    0x3ff0000000000000, 0, 4, 4,
    0x7ff0000000000000, 0, 5, 5,
    0xbfe0000000000000, 0, 6, 6,
    0x41e0000000000000, 0, 7, 7,
    0x3ff0000000000000, 0, 8, 8,
    0x3fe0000000000000, 0, 9, 9,
    0x4028cfe060000000, 0, 10, 10,
    0xbfefffffe0000000, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch product_with_one.
NOINLINE double real_rules_51256697(double x) {
  return -x / (double)-0xffffffp-24;
}
static double real_rules_51256697_argument0[] = {-0x10000000000001p-178, 0x1p-126, (double)-INFINITY, 0.0, (double)INFINITY, -0.0, (double)NAN, -0xffffffp-24, -0x1fffffe0000001p-53, 0x1fffffffffffffp-179, 0x10000000000001p-179, -2.5};
static const uint64_t real_rules_51256697_inputs[] = {
    0xb810000010000011, 0, 0,
    0x3810000010000010, 0, 1,
    0xfff0000000000000, 0, 2,
    0, 0, 3,
    0x7ff0000000000000, 0, 4,
    0x8000000000000000, 0, 5,
    1, 0, 6,
    0xbff0000000000000, 0, 7,
    0xbff0000000000001, 0, 8,
    0x3810000010000010, 0, 9,
    0x3800000010000011, 0, 10,
    0xc004000014000014, 0, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch product_with_one.
NOINLINE double real_rules_56047962(double x) {
  return x / (double)0x800001p-23;
}
static double real_rules_56047962_argument0[] = {0x1p-127, -0x1p127, 0.0, -0.0, (double)INFINITY, (double)-INFINITY, (double)NAN, 0x10000020000001p-51, 0x1fffffffffffffp74, 2.5, -1.0, 0x1fffd592f418bbp-53};
static const uint64_t real_rules_56047962_inputs[] = {
    0x37ffffffc0000080, 0, 0,
    0xc7dfffffc0000080, 0, 1,
    0, 0, 2,
    0x8000000000000000, 0, 3,
    0x7ff0000000000000, 0, 4,
    0xfff0000000000000, 0, 5,
    1, 0, 6,
    0x4000000000000001, 0, 7,
    0x47dfffffc000007f, 0, 8,
    0x4003ffffd8000050, 0, 9,
    0xbfefffffc0000080, 0, 10,
    0x3fefffd552f46e15, 0, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch product_with_one.
NOINLINE double real_rules_74703200(double x) {
  return x * (double)2;
}
static double real_rules_74703200_argument0[] = {2.0, -2.5, (double)-INFINITY, (double)INFINITY, -0.0, (double)NAN, 0.0, 0.5, 0x10000000000001p-53, 0x1fffffffffffffp-53, 4294967295.0, -1.0};
static const uint64_t real_rules_74703200_inputs[] = {
    0x4010000000000000, 0, 0,
    0xc014000000000000, 0, 1,
    0xfff0000000000000, 0, 2,
    0x7ff0000000000000, 0, 3,
    0x8000000000000000, 0, 4,
    1, 0, 5,
    0, 0, 6,
    0x3ff0000000000000, 0, 7,
    0x3ff0000000000001, 0, 8,
    0x3fffffffffffffff, 0, 9,
    0x41ffffffffe00000, 0, 10,
    0xc000000000000000, 0, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch product_with_own_sign.
NOINLINE float real_rules_14011234(float x, float y) {
  float t = x * copysignf((float)1, -x);
  return t;
}
static float real_rules_14011234_argument0[] = {0xffffffp-24f, -0.0f, -INFINITY, -2.0f, 0.0f, 2.0f, 2.0f, 3.0f, 0.5f, 2.0f, 0xffffffp104f, 128.0f};
static float real_rules_14011234_argument1[] = {10.0f, 0x1p-128f, -0.0f, 0x1p127f, 0.0f, 0x1p-128f, 1.0f, 0.5f, 2147483648.0f, -3.0f, 1.0f, 1.0f};
static const uint64_t real_rules_14011234_inputs[] = {
    0xbfefffffe0000000, 0, 0, 0,
    0x8000000000000000, 0, 1, 1,
    0xfff0000000000000, 0, 2, 2,
    0xc000000000000000, 0, 3, 3,
    0x8000000000000000, 0, 4, 4,
    0xc000000000000000, 0, 5, 5,
    0xc000000000000000, 0, 6, 6,
    0xc008000000000000, 0, 7, 7,
    0xbfe0000000000000, 0, 8, 8,
    0xc000000000000000, 0, 9, 9,
    0xc7efffffe0000000, 0, 10, 10,
    0xc060000000000000, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch product_with_own_sign.
NOINLINE double real_rules_51604302(double x, double y) {
  double t = 0;
  if (x < 0) {
    t = (double)1;
  } else {
    double t2 = (double)-1;
    t = t2;
  }
  return x * t;
}
static double real_rules_51604302_argument0[] = {0x1bffffffffffffp-50, -1.0, -0.0, 0.0, (double)-INFINITY, (double)NAN, (double)INFINITY, -1.5, 3.0, -0.5, -0x4189374bc6a7fp-60, -1.0};
static double real_rules_51604302_argument1[] = {0x10000000000001p-52, 1.8014398509481984e+16, 0x4189374bc6a7fp-61, -0.5, 2.5, (double)-INFINITY, 1.8014398509481984e+16, 2.5, 1.8014398509481984e+16, -0x1fffffffffffffp-53, 1.8014398509481982e+16, -65536.0};
static const uint64_t real_rules_51604302_inputs[] = {
    0xc01bffffffffffff, 0, 0, 0,
    0xbff0000000000000, 0, 1, 1,
    0, 0, 2, 2,
    0x8000000000000000, 0, 3, 3,
    0xfff0000000000000, 0, 4, 4,
    1, 0, 5, 5,
    0xfff0000000000000, 0, 6, 6,
    0xbff8000000000000, 0, 7, 7,
    0xc008000000000000, 0, 8, 8,
    0xbfe0000000000000, 0, 9, 9,
    0xbf50624dd2f1a9fc, 0, 10, 10,
    0xbff0000000000000, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch product_with_own_sign.
NOINLINE float real_rules_55647041(float x, float y) {
  int32_t t = y <= 0;
  float t2 = 0;
  if (t) {
    float t3 = (float)1;
    t2 = t3;
  } else {
    float t4 = (float)-1;
    t2 = t4;
  }
  float t5 = x * t2;
  return t5;
}
static float real_rules_55647041_argument0[] = {-1.0f, 0.0f, -0.0f, 0xffffffp-33f, -INFINITY, NAN, -0.0f, 0.0f, -1.0f, 2.0f, 2.0f, 1.5f};
static float real_rules_55647041_argument1[] = {0x7470adp-16f, 0.0f, -1.5f, NAN, -0.0f, 256.0f, INFINITY, -INFINITY, -0.0f, 18110.228515625f, -1.5f, -1.0f};
static const uint64_t real_rules_55647041_inputs[] = {
    0x3ff0000000000000, 0, 0, 0,
    0, 0, 1, 1,
    0x8000000000000000, 0, 2, 2,
    0xbf5fffffe0000000, 0, 3, 3,
    0xfff0000000000000, 0, 4, 4,
    1, 0, 5, 5,
    0, 0, 6, 6,
    0, 0, 7, 7,
    0xbff0000000000000, 0, 8, 8,
    0xc000000000000000, 0, 9, 9,
    0x4000000000000000, 0, 10, 10,
    0x3ff8000000000000, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch product_with_own_sign.
NOINLINE float real_rules_71951575(float x, float y) {
  int32_t t = x <= 0;
  float t2 = 0;
  if (t) {
    float t3 = (float)1;
    t2 = t3;
  } else {
    float t4 = (float)-2;
    t2 = t4;
  }
  float t5 = x * t2;
  return t5;
}
static float real_rules_71951575_argument0[] = {2.0f, 0.0f, NAN, -0.0f, -INFINITY, -2.0f, 2.0f, 1.5f, -0xffbfffp-15f, 2.5f, 0x39e65p-32f, 0xaaaaabp-25f};
static float real_rules_71951575_argument1[] = {18110.228515625f, 0.0f, 256.0f, 0.0f, -0.0f, 0x7470adp-16f, -1.5f, -2.0f, 0xffffffp-33f, -2.0f, 1.0f, 1.0f};
static const uint64_t real_rules_71951575_inputs[] = {
    0xc010000000000000, 0, 0, 0,
    0, 0, 1, 1,
    1, 0, 2, 2,
    0x8000000000000000, 0, 3, 3,
    0xfff0000000000000, 0, 4, 4,
    0xc000000000000000, 0, 5, 5,
    0xc010000000000000, 0, 6, 6,
    0xc008000000000000, 0, 7, 7,
    0xc07ff7ffe0000000, 0, 8, 8,
    0xc014000000000000, 0, 9, 9,
    0xbf1cf32800000000, 0, 10, 10,
    0xbfe5555560000000, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch product_with_own_sign.
NOINLINE float real_rules_8057403(float x, float y) {
  int32_t t = x <= 0;
  float t2 = 0;
  if (t) {
    float t3 = (float)1;
    t2 = t3;
  } else {
    float t4 = (float)-1;
    t2 = t4;
  }
  float t5 = x * t2;
  return t5;
}
static float real_rules_8057403_argument0[] = {-1.0f, NAN, 0.0f, INFINITY, -0.0f, 2.0f, -INFINITY, 2.0f, 1.5f, -0xffbfffp-15f, 2.5f, 0x39e65p-32f};
static float real_rules_8057403_argument1[] = {0x7470adp-16f, 256.0f, -INFINITY, 0xffffffp-33f, 1.0f, 18110.228515625f, -INFINITY, -1.5f, -1.0f, 0xffffffp-33f, -2.0f, 1.0f};
static const uint64_t real_rules_8057403_inputs[] = {
    0xbff0000000000000, 0, 0, 0,
    1, 0, 1, 1,
    0, 0, 2, 2,
    0xfff0000000000000, 0, 3, 3,
    0x8000000000000000, 0, 4, 4,
    0xc000000000000000, 0, 5, 5,
    0xfff0000000000000, 0, 6, 6,
    0xc000000000000000, 0, 7, 7,
    0xbff8000000000000, 0, 8, 8,
    0xc07ff7ffe0000000, 0, 9, 9,
    0xc004000000000000, 0, 10, 10,
    0xbf0cf32800000000, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch product_with_zero.
NOINLINE float real_rules_20174510(float x, int32_t n) {
  return (float)n * (float)0.0;
}
static float real_rules_20174510_argument0[] = {20.0f, 0x9fffffp-20f, -0.5f, 10.0f, 0.0f, -0.5f, -0x666667p-26f, -0x924925p-26f, 0xa00001p-20f, -0x1p-149f, -0.0f, -INFINITY};
static const uint64_t real_rules_20174510_inputs[] = {
    0x8000000000000000, 0, 0, -205,
    0, 0, 1, 204,
    0, 0, 2, 205,
    0x8000000000000000, 0, 3, 0xffffffff80000000,
    0x8000000000000000, 0, 4, -204,
    0, 0, 5, 3,
    0x8000000000000000, 0, 6, -205,
    0, 0, 7, 204,
    0, 0, 8, 204,
    0x8000000000000000, 0, 9, -32918,
    0x8000000000000000, 0, 10, -205,
    0x8000000000000000, 0, 11, -205,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch product_with_zero.
NOINLINE float real_rules_3821946(float x, int32_t n) {
  return -(float)n * (float)0.0;
}
static float real_rules_3821946_argument0[] = {20.0f, 0x9fffffp-20f, -0.5f, 10.0f, 0.0f, 1.0f, -0.5f, -0x666667p-26f, -0x924925p-26f, 0xa00001p-20f, -0x1p-149f, 10.0f};
static const uint64_t real_rules_3821946_inputs[] = {
    0, 0, 0, -205,
    0x8000000000000000, 0, 1, 204,
    0x8000000000000000, 0, 2, 205,
    0, 0, 3, 0xffffffff80000000,
    0, 0, 4, -204,
    0x8000000000000000, 0, 5, 0x7fffffff,
    0x8000000000000000, 0, 6, 3,
    0, 0, 7, -205,
    0x8000000000000000, 0, 8, 204,
    0x8000000000000000, 0, 9, 204,
    0, 0, 10, -32918,
    0x8000000000000000, 0, 11, 7,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch product_with_zero.
NOINLINE double real_rules_82384184(double x, uint64_t n) {
  double t = (double)n;
  return t * (double)-0.0;
}
static double real_rules_82384184_argument0[] = {-128.0, 2.0, -3.0, -0.0, -0x1p-1074, 0x1p-54, 0x2465551992a8fp-54, -3.0, 1.5, -2.0, 0.0, -0.0};
static const uint64_t real_rules_82384184_inputs[] = {
    0x8000000000000000, 0, 0, 14,
    0x8000000000000000, 0, 1, 0x92c98e787de4a206,
    0x8000000000000000, 0, 2, 0x92c98e787de4a207,
    0x8000000000000000, 0, 3, -1,
    0x8000000000000000, 0, 4, -2,
    0x8000000000000000, 0, 5, 0x92c98e787de4a206,
    0x8000000000000000, 0, 6, 0x92c98e787de4a207,
    0x8000000000000000, 0, 7, 0x92c98e787de4a208,
    0x8000000000000000, 0, 8, 6,
    0x8000000000000000, 0, 9, 4,
    0x8000000000000000, 0, 10, 14,
    0x8000000000000000, 0, 11, 14,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch product_with_zero.
NOINLINE float real_rules_92327323(float x, int32_t n) {
  return x * x * (float)0.0;
}
static float real_rules_92327323_argument0[] = {0.0f, -INFINITY, NAN, 20.0f, -0.0f, -0.5f, 0x9fffffp-20f, -0.5f, -0x666667p-26f, -0x924925p-26f, 10.0f, 0xa00001p-20f};
static const uint64_t real_rules_92327323_inputs[] = {
    0, 0, 0, -204,
    1, 0, 1, -205,
    1, 0, 2, 204,
    0, 0, 3, -205,
    0, 0, 4, -205,
    0, 0, 5, 205,
    0, 0, 6, 204,
    0, 0, 7, 3,
    0, 0, 8, -205,
    0, 0, 9, 204,
    0, 0, 10, 0xffffffff80000000,
    0, 0, 11, 204,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch product_with_zero.
NOINLINE float real_rules_94254996(float x, int32_t n) {
  return x * (float)0.0;
}
static float real_rules_94254996_argument0[] = {0.0f, -0.0f, -INFINITY, 20.0f, -0.5f, NAN, 0x9fffffp-20f, -0.5f, -0x666667p-26f, -0x924925p-26f, 10.0f, 0xa00001p-20f};
static const uint64_t real_rules_94254996_inputs[] = {
    0, 0, 0, -204,
    0x8000000000000000, 0, 1, -205,
    1, 0, 2, -205,
    0, 0, 3, -205,
    0x8000000000000000, 0, 4, 205,
    1, 0, 5, 204,
    0, 0, 6, 204,
    0x8000000000000000, 0, 7, 3,
    0x8000000000000000, 0, 8, -205,
    0x8000000000000000, 0, 9, 204,
    0, 0, 10, 0xffffffff80000000,
    0, 0, 11, 204,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch product_with_zero.
NOINLINE float real_rules_99968311(float x, int32_t n) {
  return fabsf(x) * (float)0.0;
}
static float real_rules_99968311_argument0[] = {0.0f, -INFINITY, 20.0f, NAN, -0.5f, -0.0f, 0x9fffffp-20f, -0.5f, -0x666667p-26f, -0x924925p-26f, 10.0f, 0xa00001p-20f};
static const uint64_t real_rules_99968311_inputs[] = {
    0, 0, 0, -204,
    1, 0, 1, -205,
    0, 0, 2, -205,
    1, 0, 3, 204,
    0, 0, 4, 205,
    0, 0, 5, -205,
    0, 0, 6, 204,
    0, 0, 7, 3,
    0, 0, 8, -205,
    0, 0, 9, 204,
    0, 0, 10, 0xffffffff80000000,
    0, 0, 11, 204,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch regrouped_constants.
NOINLINE double real_rules_76558882(double x) {
  double first = x + (double)0x1p-100;
  return first - (double)0x1p-100;
}
static double real_rules_76558882_argument0[] = {0x1p-100, -128.0, (double)-INFINITY, (double)INFINITY, (double)NAN, 0.0, -0.0, 0x1p-101, 0x9249249249249p-54, 0x1fffffffffffffp-46, -0.5, 0x19249249249249p-50};
static const uint64_t real_rules_76558882_inputs[] = {
    0x39b0000000000000, 0, 0,
    0xc060000000000000, 0, 1,
    0xfff0000000000000, 0, 2,
    0x7ff0000000000000, 0, 3,
    1, 0, 4,
    0, 0, 5,
    0, 0, 6,
    0x39a0000000000000, 0, 7,
    0x3fc2492492492492, 0, 8,
    0x405fffffffffffff, 0, 9,
    0xbfe0000000000000, 0, 10,
    0x4019249249249249, 0, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch rounded_again.
NOINLINE double real_rules_4923449(double x, double y, int32_t n) {
  return floor((n & 1) ? floor(x) : y);
}
static double real_rules_4923449_argument0[] = {0x1fffffffffffffp969, -1.5, (double)NAN, (double)-INFINITY, 2.0, -0.0, 0.0, 0.0, 2.0, (double)NAN, -1.0, 0x1p1023};
static double real_rules_4923449_argument1[] = {2.0, -2.0, 0.0, 0.0, 0.0, 0.0, (double)INFINITY, (double)NAN, 0x7da61b62d804fp-56, -0.0, (double)-INFINITY, -0x1p1023};
static const uint64_t real_rules_4923449_inputs[] = {
    0x7fcfffffffffffff, 0, 0, 0, 0xffffffff80000001,
    0xc000000000000000, 0, 1, 1, 0xffffffff80000000,
    1, 0, 2, 2, 1,
    0xfff0000000000000, 0, 3, 3, 0x7fffffff,
    0, 0, 4, 4, 2,
    0x8000000000000000, 0, 5, 5, 1,
    0, 0, 6, 6, 0xffffffff80000001,
    1, 0, 7, 7, -31746,
    0, 0, 8, 8, 2,
    0x8000000000000000, 0, 9, 9, 0xffffffff80000000,
    0xfff0000000000000, 0, 10, 10, 4,
    0xffe0000000000000, 0, 11, 11, -31746,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch rounded_again.
NOINLINE double real_rules_52005938(double x, double y, int32_t n) {
  return floor((double)n * 0.5f);
}
static double real_rules_52005938_argument0[] = {2.0, -1.5, 0x1fffffffffffffp969, 0x1p63, 0x1p63, 4503599627370498.0, -1.0, -0.5, -0x4189374bc6a7fp-60, 0.5, 2.0, (double)INFINITY};
static double real_rules_52005938_argument1[] = {0x7da61b62d804fp-56, -2.0, 2.0, -0x1p63, 0.5, -0x63d67fp-26, 128.0, 0x10000000000001p-53, 0.000244140625, 0x1fffffffffffffp-55, 0.0, 0x7da61b62d804fp-56};
static const uint64_t real_rules_52005938_inputs[] = {
    0x4018000000000000, 0, 0, 0, 12,
    0xc1d0000000000000, 0, 1, 1, 0xffffffff80000000,
    0xc1d0000000000000, 0, 2, 2, 0xffffffff80000001,
    0xc0cff08000000000, 0, 3, 3, -32706,
    0x4014000000000000, 0, 4, 4, 11,
    0x41cfffffff800000, 0, 5, 5, 0x7fffffff,
    0xc1d0000000000000, 0, 6, 6, 0xffffffff80000000,
    0x4000000000000000, 0, 7, 7, 4,
    0x41ae0c748e000000, 0, 8, 8, 0x1e0c748e,
    0x4018000000000000, 0, 9, 9, 12,
    0x4018000000000000, 0, 10, 10, 12,
    0x4018000000000000, 0, 11, 11, 12,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch rounded_again.
NOINLINE double real_rules_57114941(double x, double y, int32_t n) {
  return __builtin_round(ceil(x) * y);
}
static double real_rules_57114941_argument0[] = {-1.5, 0.0, (double)INFINITY, 0x16666666666667p-53, -0.0, (double)-INFINITY, 0x14000000000001p-50, (double)NAN, 0x16666666666667p-54, 1.5, -0.0, -0.0};
static double real_rules_57114941_argument1[] = {1.0, 0.0, (double)INFINITY, -0.0, (double)-INFINITY, (double)INFINITY, 2.0, 0.0, -0xb333333333333p-52, (double)NAN, 0.0, -0.0};
static const uint64_t real_rules_57114941_inputs[] = {
    0xbff0000000000000, 0, 0, 0, 0xffffffff80000000,
    0, 0, 1, 1, 0x7fffffff,
    0x7ff0000000000000, 0, 2, 2, 0xffffffff805fba71,
    0x8000000000000000, 0, 3, 3, -1,
    1, 0, 4, 4, -2,
    0xfff0000000000000, 0, 5, 5, -2,
    0x4028000000000000, 0, 6, 6, 98253,
    1, 0, 7, 7, 0x7fffffff,
    0xbff0000000000000, 0, 8, 8, 0x7fffffff,
    1, 0, 9, 9, 0x37fff,
    0x8000000000000000, 0, 10, 10, 0,
    0, 0, 11, 11, 0xffffffff80000000,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch rounded_again.
NOINLINE double real_rules_59852817(double x, double y, int32_t n) {
  return floor(floor(x) / 2);
}
static double real_rules_59852817_argument0[] = {2.0, -1.5, (double)INFINITY, (double)-INFINITY, (double)NAN, 0.0, -0.0, 0x1fffffffffffffp969, 0x1p1023, -1.0, -2.0, 0x1p1023};
static double real_rules_59852817_argument1[] = {0x7da61b62d804fp-56, -2.0, 0x7da61b62d804fp-56, -2.0, -0.0, (double)INFINITY, 128.0, 2.0, -0x1p1023, 128.0, 0x10000000000001p-51, 2.0};
static const uint64_t real_rules_59852817_inputs[] = {
    0x3ff0000000000000, 0, 0, 0, 5,
    0xbff0000000000000, 0, 1, 1, 0xffffffff80000000,
    0x7ff0000000000000, 0, 2, 2, 5,
    0xfff0000000000000, 0, 3, 3, 0xffffffff80000000,
    1, 0, 4, 4, 0xffffffff80000000,
    0, 0, 5, 5, 0xffffffff80000001,
    0x8000000000000000, 0, 6, 6, 0xffffffff80000000,
    0x7fbfffffffffffff, 0, 7, 7, 0xffffffff80000001,
    0x7fd0000000000000, 0, 8, 8, -31746,
    0xbff0000000000000, 0, 9, 9, 0xffffffff80000000,
    0xbff0000000000000, 0, 10, 10, 4,
    0x7fd0000000000000, 0, 11, 11, 9,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch rounded_again.
NOINLINE double real_rules_66764068(double x, double y, int32_t n) {
  return floor(fmin(floor(x), y));
}
static double real_rules_66764068_argument0[] = {2.0, -1.5, (double)NAN, -0.0, 0.0, (double)-INFINITY, (double)INFINITY, 0x1fffffffffffffp969, 0.0, 0x1p63, -1.0, -0x1p63};
static double real_rules_66764068_argument1[] = {0x7da61b62d804fp-56, -2.0, -0.0, (double)-INFINITY, (double)INFINITY, 0.0, 0x7da61b62d804fp-56, 2.0, (double)NAN, -0x1p63, 128.0, 0x10000000000001p11};
static const uint64_t real_rules_66764068_inputs[] = {
    0, 0, 0, 0, 12,
    0xc000000000000000, 0, 1, 1, 0xffffffff80000000,
    0x8000000000000000, 0, 2, 2, 0xffffffff80000000,
    0xfff0000000000000, 0, 3, 3, 4,
    0, 0, 4, 4, 0xffffffff80000001,
    0xfff0000000000000, 0, 5, 5, 0x7fffffff,
    0, 0, 6, 6, 12,
    0x4000000000000000, 0, 7, 7, 0xffffffff80000001,
    0, 0, 8, 8, -32706,
    0xc3e0000000000000, 0, 9, 9, -32706,
    0xbff0000000000000, 0, 10, 10, 0xffffffff80000000,
    0xc3e0000000000000, 0, 11, 11, 4,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch rounded_again.
NOINLINE double real_rules_75255851(double x, double y, int32_t n) {
  return floor((double)n);
}
static double real_rules_75255851_argument0[] = {2.0, -1.5, 0x1fffffffffffffp969, 0x1p63, 0x1p63, 4503599627370498.0, -1.0, -0x1p63, -0x4189374bc6a7fp-60, 0x1p63, 2.0, (double)INFINITY};
static double real_rules_75255851_argument1[] = {0x7da61b62d804fp-56, -2.0, 2.0, -0x1p63, 0x1p63, -0x63d67fp-26, 128.0, 0x10000000000001p11, 0.000244140625, 0x1fffffffffffffp9, 0.0, 0x7da61b62d804fp-56};
static const uint64_t real_rules_75255851_inputs[] = {
    0x4028000000000000, 0, 0, 0, 12,
    0xc1e0000000000000, 0, 1, 1, 0xffffffff80000000,
    0xc1dfffffffc00000, 0, 2, 2, 0xffffffff80000001,
    0xc0dff08000000000, 0, 3, 3, -32706,
    0x4026000000000000, 0, 4, 4, 11,
    0x41dfffffffc00000, 0, 5, 5, 0x7fffffff,
    0xc1e0000000000000, 0, 6, 6, 0xffffffff80000000,
    0x4010000000000000, 0, 7, 7, 4,
    0x41be0c748e000000, 0, 8, 8, 0x1e0c748e,
    0x4028000000000000, 0, 9, 9, 12,
    0x4028000000000000, 0, 10, 10, 12,
    0x4028000000000000, 0, 11, 11, 12,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch rounded_then_converted.
NOINLINE int64_t real_rules_30490143(float x, float y) {
  float v = x;
  return __builtin_llrintf(v);
}
static float real_rules_30490143_argument0[] = {0x23535dp-19f, -3.0f, -0.0f, 0.0f, -1.0f, -128.0f, 0xe7e649p-27f, 0x1cfcc9p-23f, 0xbfffffp-21f, 0xe7e649p-26f, 0xe7e649p-26f, 0xe7e649p-25f};
static float real_rules_30490143_argument1[] = {-2.5f, 0xe7e649p-25f, INFINITY, INFINITY, -1.0f, -128.0f, 2.0f, -0.5f, 0x770cfbp-20f, 0x924925p-26f, -1.0f, -0x1cfcc9p-23f};
static const uint64_t real_rules_30490143_inputs[] = {
    4, 0, 0, 0,
    -3, 0, 1, 1,
    0, 0, 2, 2,
    0, 0, 3, 3,
    -1, 0, 4, 4,
    -128, 0, 5, 5,
    0, 0, 6, 6,
    0, 0, 7, 7,
    6, 0, 8, 8,
    0, 0, 9, 9,
    0, 0, 10, 10,
    0, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch rounded_then_converted.
NOINLINE int64_t real_rules_47556773(float x, float y) {
  float v = fabsf(x);
  return (int64_t)floorf(v);
}
static float real_rules_47556773_argument0[] = {2147483520.0f, -0.0f, -0.5f, 7.0f, 0.0f, 0x9d9491p-17f, 2.0f, -2.0f, -2147483648.0f, 2147483648.0f, 2147483648.0f, -2147483904.0f};
static float real_rules_47556773_argument1[] = {-2147483904.0f, 10.0f, -1.0f, -128.0f, 10.0f, -2147483648.0f, 0x1p-128f, 0.5f, 1073741824.0f, 0.0f, 0x666667p-26f, -2147483904.0f};
static const uint64_t real_rules_47556773_inputs[] = {
    0x7fffff80, 0, 0, 0,
    0, 0, 1, 1,
    0, 0, 2, 2,
    7, 0, 3, 3,
    0, 0, 4, 4,
    78, 0, 5, 5,
    2, 0, 6, 6,
    2, 0, 7, 7,
    0x80000000, 0, 8, 8,
    0x80000000, 0, 9, 9,
    0x80000000, 0, 10, 10,
    0x80000100, 0, 11, 11,
};
#endif

#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch rounded_then_converted.
NOINLINE int64_t real_rules_81009212(float x, float y) {
  float v = -fabsf(x);
  return (int32_t)__builtin_roundf(v);
}
static float real_rules_81009212_argument0[] = {-0.5f, 0.0f, 1.5f, 3.0f, -0.0f, 0x800001p-87f, -1.5f, 0x1p-64f, 0x1p-64f, -0x1p-24f, 0x800001p-87f, -0.5f};
static float real_rules_81009212_argument1[] = {-1.0f, 0.0f, 128.0f, 0xe00001p-21f, 0x1p65f, 0x1p65f, 0x1p64f, -0.0f, 0x1p64f, 2.0f, 0xffffffp-88f, -0.0f};
static const uint64_t real_rules_81009212_inputs[] = {
    -1, 0, 0, 0,
    0, 0, 1, 1,
    -2, 0, 2, 2,
    -3, 0, 3, 3,
    0, 0, 4, 4,
    0, 0, 5, 5,
    -2, 0, 6, 6,
    0, 0, 7, 7,
    0, 0, 8, 8,
    0, 0, 9, 9,
    0, 0, 10, 10,
    -1, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch scaled_by_a_power.
NOINLINE double real_rules_58926605(double x, int32_t n) {
  return __builtin_ldexp((double)0, n & 7);
}
static double real_rules_58926605_argument0[] = {1.5, -7.0, 0x1c000000000001p-50, -0xb333333333333p-52, -1.5, -0x1p-1074, 3.5, 0x2db6db6db6db7p-49, -0xb333333333333p-52, 0.5, (double)INFINITY, -0.0};
static const uint64_t real_rules_58926605_inputs[] = {
    0, 0, 0, 0x38000,
    0, 0, 1, -3,
    0, 0, 2, -2,
    0, 0, 3, 0,
    0, 0, 4, -1,
    0, 0, 5, 0x7fffffff,
    0, 0, 6, 0,
    0, 0, 7, 0x352e5d18,
    0, 0, 8, 0x7fffffff,
    0, 0, 9, 0,
    0, 0, 10, 0x38000,
    0, 0, 11, 0,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch sign_bit_known.
NOINLINE double real_rules_32878501(double x, double y, uint32_t n) {
  return (signbit(__builtin_round(x)) != 0);
}
static double real_rules_32878501_argument0[] = {0x1fffffffffffffp-38, -0x1fffffffffffffp971, -0.0, (double)-INFINITY, (double)INFINITY, 0.0, 0x10000000000001p-36, 255.0, 1.0, -3.0, 65536.0, 0x1fffffffffffffp-37};
static double real_rules_32878501_argument1[] = {0xccccccccccccdp-55, 0x1fffffffffffffp-37, 0.0, 131072.0, (double)INFINITY, 16777216.0, 131072.0, 65536.0, -0x1fffffffffffffp-37, 16777216.0, 65536.0, -65536.0};
static const uint64_t real_rules_32878501_inputs[] = {
    0, 0, 0, 0, 4094,
    0x3ff0000000000000, 0, 1, 1, 4096,
    0x3ff0000000000000, 0, 2, 2, 4094,
    0x3ff0000000000000, 0, 3, 3, 6,
    0, 0, 4, 4, 4096,
    0, 0, 5, 5, 21,
    0, 0, 6, 6, 6,
    0, 0, 7, 7, 0xffffffff,
    0, 0, 8, 8, 4096,
    0x3ff0000000000000, 0, 9, 9, 21,
    0, 0, 10, 10, 0,
    0, 0, 11, 11, 0xd37af123,
};
#endif

#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch sign_bit_known.
NOINLINE double real_rules_38061226(double x, double y, uint32_t n) {
  return (signbit(x) != 0);
}
static double real_rules_38061226_argument0[] = {0x1fffffffffffffp-38, -0x1fffffffffffffp971, -0.0, (double)-INFINITY, (double)INFINITY, 0.0, 0x10000000000001p-36, 255.0, 1.0, -3.0, 65536.0, 0x1fffffffffffffp-37};
static double real_rules_38061226_argument1[] = {0xccccccccccccdp-55, 0x1fffffffffffffp-37, 0.0, 131072.0, (double)INFINITY, 16777216.0, 131072.0, 65536.0, -0x1fffffffffffffp-37, 16777216.0, 65536.0, -65536.0};
static const uint64_t real_rules_38061226_inputs[] = {
    0, 0, 0, 0, 4094,
    0x3ff0000000000000, 0, 1, 1, 4096,
    0x3ff0000000000000, 0, 2, 2, 4094,
    0x3ff0000000000000, 0, 3, 3, 6,
    0, 0, 4, 4, 4096,
    0, 0, 5, 5, 21,
    0, 0, 6, 6, 6,
    0, 0, 7, 7, 0xffffffff,
    0, 0, 8, 8, 4096,
    0x3ff0000000000000, 0, 9, 9, 21,
    0, 0, 10, 10, 0,
    0, 0, 11, 11, 0xd37af123,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch sign_bit_known.
NOINLINE double real_rules_49977887(double x, double y, uint32_t n) {
  return (signbit(x * y) != 0);
}
static double real_rules_49977887_argument0[] = {65536.0, -0.0, (double)INFINITY, -3.0, 1.0, (double)-INFINITY, 0.0, -0.0, 0x1fffffffffffffp-37, 0x1fffffffffffffp-38, 0x10000000000001p-36, 255.0};
static double real_rules_49977887_argument1[] = {65536.0, 0.0, (double)INFINITY, -0.0, -0x1fffffffffffffp-37, 131072.0, 0.0, -0.0, (double)-INFINITY, 0xccccccccccccdp-55, 131072.0, 65536.0};
static const uint64_t real_rules_49977887_inputs[] = {
    0, 0, 0, 0, 0,
    0x3ff0000000000000, 0, 1, 1, 4094,
    0, 0, 2, 2, 4096,
    0, 0, 3, 3, 21,
    0x3ff0000000000000, 0, 4, 4, 4096,
    0x3ff0000000000000, 0, 5, 5, 6,
    0, 0, 6, 6, 0xd37af123,
    0, 0, 7, 7, 0,
    0x3ff0000000000000, 0, 8, 8, 0xffff7fdb,
    0, 0, 9, 9, 4094,
    0, 0, 10, 10, 6,
    0, 0, 11, 11, 0xffffffff,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch sign_bit_known.
NOINLINE double real_rules_50941712(double x, double y, uint32_t n) {
  return (signbit(x * x) != 0);
}
static double real_rules_50941712_argument0[] = {0x1fffffffffffffp-38, -0.0, -0x1fffffffffffffp971, 0.0, (double)-INFINITY, (double)INFINITY, 0x10000000000001p-36, 255.0, 1.0, -3.0, 65536.0, 0x1fffffffffffffp-37};
static double real_rules_50941712_argument1[] = {0xccccccccccccdp-55, 0.0, 0x1fffffffffffffp-37, 16777216.0, 131072.0, (double)INFINITY, 131072.0, 65536.0, -0x1fffffffffffffp-37, 16777216.0, 65536.0, -65536.0};
static const uint64_t real_rules_50941712_inputs[] = {
    0, 0, 0, 0, 4094,
    0, 0, 1, 1, 4094,
    0, 0, 2, 2, 4096,
    0, 0, 3, 3, 21,
    0, 0, 4, 4, 6,
    0, 0, 5, 5, 4096,
    0, 0, 6, 6, 6,
    0, 0, 7, 7, 0xffffffff,
    0, 0, 8, 8, 4096,
    0, 0, 9, 9, 21,
    0, 0, 10, 10, 0,
    0, 0, 11, 11, 0xd37af123,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch sign_bit_known.
NOINLINE double real_rules_5933142(double x, double y, uint32_t n) {
  return (signbit(sqrt(x)) != 0);
}
static double real_rules_5933142_argument0[] = {0x1fffffffffffffp-38, -0.0, 0.0, (double)INFINITY, 0x10000000000001p-36, 255.0, 1.0, 65536.0, 0x1fffffffffffffp-37, 0x1fffffffffffffp-31, 0x1fffffffffffffp-37, 2147483648.0};
static double real_rules_5933142_argument1[] = {0xccccccccccccdp-55, 2.0, 131072.0, -0.0, 131072.0, 65536.0, -0x1fffffffffffffp-37, 65536.0, -65536.0, 1.52587890625e-05, 0x1fffffffffffffp-37, 2.0};
static const uint64_t real_rules_5933142_inputs[] = {
    0, 0, 0, 0, 4094,
    0x3ff0000000000000, 0, 1, 1, 9,
    0, 0, 2, 2, 6,
    0, 0, 3, 3, 0xd37af123,
    0, 0, 4, 4, 6,
    0, 0, 5, 5, 0xffffffff,
    0, 0, 6, 6, 4096,
    0, 0, 7, 7, 0,
    0, 0, 8, 8, 0xd37af123,
    0, 0, 9, 9, 4095,
    0, 0, 10, 10, 0xffff7fdb,
    0, 0, 11, 11, 4094,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch sign_bit_known.
NOINLINE double real_rules_62072966(double x, double y, uint32_t n) {
  return copysign((double)2, (double)n);
}
static double real_rules_62072966_argument0[] = {2.0, 0x1fffffffffffffp-21, 127.5, 2.0, 1.5, -128.0, 0x15555555555555p-54, 0x10000000000001p-51, 2251799813685249.0, 4294967296.0, (double)-INFINITY, 2.0};
static double real_rules_62072966_argument1[] = {-1.0, 0.5, 4294967296.0, 1.0, -0x1d4dad8faf2d37p-61, -4294967296.0, 5.0, 0x1f400000000001p-43, -0x10000000000001p-52, 0x10000000000001p-20, (double)-INFINITY, -0.0};
static const uint64_t real_rules_62072966_inputs[] = {
    0x4000000000000000, 0, 0, 0, 5,
    0x4000000000000000, 0, 1, 1, 0,
    0x4000000000000000, 0, 2, 2, 0x80000000,
    0x4000000000000000, 0, 3, 3, 0xa9f94777,
    0x4000000000000000, 0, 4, 4, 0x649f0b04,
    0x4000000000000000, 0, 5, 5, 13,
    0x4000000000000000, 0, 6, 6, 3,
    0x4000000000000000, 0, 7, 7, 98254,
    0x4000000000000000, 0, 8, 8, 4,
    0x4000000000000000, 0, 9, 9, 98285,
    0x4000000000000000, 0, 10, 10, 5,
    0x4000000000000000, 0, 11, 11, 5,
};
#endif

#if defined ALL
// From the sketch sign_changed_before_conversion.
NOINLINE double real_rules_16646420(int8_t n) {
  uint64_t middle = n;
  return middle;
}
static const uint64_t real_rules_16646420_inputs[] = {
    0x402e000000000000, 0, 15,
    0x402c000000000000, 0, 14,
    0x405fc00000000000, 0, 127,
    0x4042000000000000, 0, 36,
    0x4051400000000000, 0, 69,
    0x4055c00000000000, 0, 87,
    0x4030000000000000, 0, 16,
    0x4000000000000000, 0, 2,
    0x405f800000000000, 0, 126,
    0x4010000000000000, 0, 4,
    0x4022000000000000, 0, 9,
};
#endif

#if defined ALL
// From the sketch sign_changed_before_conversion.
NOINLINE double real_rules_36960909(uint64_t n) {
  uint64_t middle = n;
  return middle;
}
static const uint64_t real_rules_36960909_inputs[] = {
    0x43e0000000000000, 0, 0x8000000000000000,
    0x4014000000000000, 0, 5,
    0x3ff0000000000000, 0, 1,
    0x4010000000000000, 0, 4,
    0x4008000000000000, 0, 3,
    0x4018000000000000, 0, 6,
    0x4020000000000000, 0, 8,
    0x4000000000000000, 0, 2,
};
#endif

#if defined ALL
// From the sketch sign_changed_before_conversion.
NOINLINE float real_rules_54060343(int8_t n) {
  uint8_t middle = n;
  return middle;
}
static const uint64_t real_rules_54060343_inputs[] = {
    0x405fc00000000000, 0, 127,
    0x4060200000000000, 0, -127,
    0x4060000000000000, 0, -128,
    0x4020000000000000, 0, 8,
    0x4022000000000000, 0, 9,
    0x406c400000000000, 0, -30,
    0x3ff0000000000000, 0, 1,
    0x4018000000000000, 0, 6,
    0x406a800000000000, 0, -44,
    0x406aa00000000000, 0, -43,
    0x4060400000000000, 0, -126,
    0x406fa00000000000, 0, -3,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch sign_inside_an_odd_function.
NOINLINE float real_rules_54391894(float x, float y) {
  float v = __builtin_roundf(x);
  o_float = v * v;
  return fabsf(v);
}
static float real_rules_54391894_argument0[] = {0x460eadp-18f, -0.0f, NAN, INFINITY, 0.0f, -2.0f, -INFINITY, 0x230757p-17f, 0x230757p-17f, 0x230757p-17f, 0x1p-126f, -1.0f};
static float real_rules_54391894_argument1[] = {-2.0f, 0x8c1d5bp-19f, 2.5f, 0x230757p-17f, 0.0f, 0.0f, -0.0f, 0x8c1d5bp-19f, 1.0f, -0x1p-149f, 0xe9dd97p-28f, 2.0f};
static const uint64_t real_rules_54391894_inputs[] = {
    0xd9c2391f78f24000, 152, 0, 0,
    0, 219, 1, 1,
    0xca009717f87d8898, 59, 2, 2,
    0x13f3c63f8700000, 102, 3, 3,
    0, 127, 4, 4,
    0xf72ee9f6c7900000, 142, 5, 5,
    0x13f3c63f8700000, 16, 6, 6,
    0xd9c2391f78f24000, 127, 7, 7,
    0xd9c2391f78f24000, 102, 8, 8,
    0xd9c2391f78f24000, 174, 9, 9,
    0, 191, 10, 10,
    0x31fda45b8700000, 185, 11, 11,
};
static const uint64_t real_rules_54391894_palette[] = {4, 4, 161, -1, -5, -5, 3, 1};
static const struct Array real_rules_54391894_arrays[] = {{&o_float, 1, FLOAT, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch sign_inside_an_odd_function.
NOINLINE double real_rules_68353772(double x, double y) {
  double v = __builtin_nearbyint(copysign(x, y));
  o_double = v * v;
  return v;
}
static double real_rules_68353772_argument0[] = {0x13ffffffffffffp-49, 0.0, (double)NAN, (double)INFINITY, -0.0, -3.0, (double)-INFINITY, 2147483648.0, -1.5, 0x14000000000001p-49, 0x13ffffffffffffp-50, 1125899906842624.0};
static double real_rules_68353772_argument1[] = {(double)-INFINITY, 0x743f4f7a78c25p-56, (double)-INFINITY, 0.0, -0.0, 0x743f4f7a78c25p-56, (double)-INFINITY, -0x1p-537, 5.0, 2.5, 0x1p-1074, 1.0};
static const uint64_t real_rules_68353772_inputs[] = {
    0x7be1c5c2b2110000, 186, 0, 0,
    0, 19, 1, 1,
    0xca009717f87d8898, 49, 2, 2,
    0x13f3c63f8700000, 193, 3, 3,
    0x8000000000000000, 141, 4, 4,
    0x305862ca60120000, 19, 5, 5,
    0x813f3c63f8700000, 186, 6, 6,
    0x10f2c0b68d500000, 50, 7, 7,
    0xf72ee9f6c7900000, 35, 8, 8,
    0xfbe1c5c2b2110000, 182, 9, 9,
    0x7d2b611a2f10000, 73, 10, 10,
    0xae10eadaacb00000, 193, 11, 11,
};
static const uint64_t real_rules_68353772_palette[] = {0, 45, 142, -10, 6, 0, 0x1503a6a300563a65, 10};
static const struct Array real_rules_68353772_arrays[] = {{&o_double, 1, DOUBLE, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch sign_not_needed.
NOINLINE float real_rules_14483301(float x, float y, int32_t n) {
  float v = -x;
  float w = v;
  return y * y;
}
static float real_rules_14483301_argument0[] = {64.0f, -0.0f, -0x800001p-16f, NAN, -INFINITY, INFINITY, 0.0f, 128.0f, 0x9e1543p-28f, 256.0f, -0x800001p-16f, 128.0f};
static float real_rules_14483301_argument1[] = {-3.0f, -0.0f, NAN, -INFINITY, 16777220.0f, INFINITY, NAN, 0.0f, 2.0f, -0.0f, 256.0f, 0xffffffp-17f};
static const uint64_t real_rules_14483301_inputs[] = {
    0x4022000000000000, 0, 0, 0, -223,
    0, 0, 1, 1, 0xffffffff80000001,
    1, 0, 2, 2, 225,
    0x7ff0000000000000, 0, 3, 3, 0xffffffff9e20c9fe,
    0x42f0000080000000, 0, 4, 4, 0xffffffffe69dd780,
    0x7ff0000000000000, 0, 5, 5, 223,
    1, 0, 6, 6, 0xfffffffff8bccbad,
    0, 0, 7, 7, 0xfffffffff8bccbad,
    0x4010000000000000, 0, 8, 8, 224,
    0, 0, 9, 9, 0xffffffff80000001,
    0x40f0000000000000, 0, 10, 10, 225,
    0x40cfffffc0000000, 0, 11, 11, 0xfffffffff8bccbad,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch sign_not_needed.
NOINLINE double real_rules_46785862(double x, double y, int32_t n) {
  double v = fabs(x);
  double w = v;
  return fabs(w);
}
static double real_rules_46785862_argument0[] = {65536.0, -0.0, (double)INFINITY, (double)NAN, -1.0, 0x1p-1073, 0x1p-1074, 2.0, 0x3p-1074, 0x1p128, 0x1p-1074, 128.0};
static double real_rules_46785862_argument1[] = {0x10b712d3485595p-56, 1.5, -0.5, 0.0, 0x1p-1073, -0.5, 4.0, 2.5, 2.0, 2.0, -0x1p-1074, 0x1p-1074};
static const uint64_t real_rules_46785862_inputs[] = {
    0x40f0000000000000, 0, 0, 0, 9,
    0, 0, 1, 1, 0x7fffffff,
    0x7ff0000000000000, 0, 2, 2, 0xffffffff80000000,
    1, 0, 3, 3, 13,
    0x3ff0000000000000, 0, 4, 4, 12,
    2, 0, 5, 5, 0xffffffff80000000,
    1, 0, 6, 6, 13,
    0x4000000000000000, 0, 7, 7, 13,
    3, 0, 8, 8, 12,
    0x47f0000000000000, 0, 9, 9, 13,
    1, 0, 10, 10, 0x32fcd06,
    0x4060000000000000, 0, 11, 11, 8,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch sign_not_needed.
NOINLINE double real_rules_85949171(double x, double y, int32_t n) {
  int32_t t = n & 2;
  double t2 = 0;
  if (t) {
    double t3 = -x;
    t2 = t3;
  } else {
    t2 = y;
  }
  double v = t2;
  double w = v;
  o_double = w;
  return fabs(w);
}
static double real_rules_85949171_argument0[] = {1.0, 0x12492492492493p-55, (double)-INFINITY, (double)NAN, -2.5, 0x18000000000001p-199, 2.0, 0.0, 0.5, 2.0, 0x12492492492493p-55, -2.0};
static double real_rules_85949171_argument1[] = {1.0, -0.0, -0.0, (double)INFINITY, 0x7d1a2aa45d32fp-47, (double)-INFINITY, 0.0, -0.0, 0x10000000000001p12, -0x1p-1074, 1.5, 0.5};
static const uint64_t real_rules_85949171_inputs[] = {
    0x7f5e9e8238700000, 169, 0, 0, 0x7ffffffe,
    0x7c3ec43c80000000, 188, 1, 1, 5,
    0x13f3c63f8700000, 118, 2, 2, 7,
    0xca009717f87d8898, 105, 3, 3, 3,
    0x7cdf441461e40000, 118, 4, 4, 7,
    0x7d7e00a078700000, 229, 5, 5, 0xffffffff80000000,
    0, 75, 6, 6, 1,
    0x7c3ec43c80000000, 118, 7, 7, 7,
    0x8d02677f94ed8898, 97, 8, 8, 4,
    0x463f5b54787d8898, 75, 9, 9, 1,
    0x9f9e31fc380000, 188, 10, 10, 5,
    0x820526d30e00000, 157, 11, 11, 1,
};
static const uint64_t real_rules_85949171_palette[] = {0, 0, -1, 0x954bd510, 0, 3, -32767, 0};
static const struct Array real_rules_85949171_arrays[] = {{&o_double, 1, DOUBLE, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch sign_not_needed.
NOINLINE float real_rules_94178812(float x, float y, int32_t n) {
  float v = -x;
  float t = v + y;
  float w = t;
  return w * w;
}
static float real_rules_94178812_argument0[] = {0.0f, -INFINITY, NAN, 32768.0f, -65536.0f, -0.0f, 65536.0f, INFINITY, -65536.0078125f, 128.0f, -1.0f, -1.0f};
static float real_rules_94178812_argument1[] = {0.0f, INFINITY, NAN, 65536.0f, -INFINITY, -0.0f, -0.5f, 0.0f, -2.5f, 1.52587890625e-05f, 131072.0f, 0xffffffp-23f};
static const uint64_t real_rules_94178812_inputs[] = {
    0, 0, 0, 0, 8,
    0x7ff0000000000000, 0, 1, 1, 0xffffffff80000000,
    1, 0, 2, 2, 8,
    0x41d0000000000000, 0, 3, 3, 8,
    0x7ff0000000000000, 0, 4, 4, -32753,
    0, 0, 5, 5, 0x2260a7f8,
    0x41f0001000000000, 0, 6, 6, 10,
    0x7ff0000000000000, 0, 7, 7, -12,
    0x41efff6080000000, 0, 8, 8, 0,
    0x40cfffff80000000, 0, 9, 9, 12,
    0x4210001000000000, 0, 10, 10, 0x2260a7f8,
    0x4022000000000000, 0, 11, 11, 0xffffffff80000000,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch signs_copied.
NOINLINE float real_rules_35522688(float x, float y, float z) {
  float v = copysignf(x, x);
  return x;
}
static float real_rules_35522688_argument0[] = {0x31e471p-18f, -0x1p-75f, -0.0f, 0.0f, INFINITY, -INFINITY, 33554430.0f, 67108864.0f, -33554430.0f, 33554432.0f, 67108864.0f, 0x1p-25f};
static float real_rules_35522688_argument1[] = {16777216.0f, 2.5f, 16777216.0f, 0.0f, -0.0f, NAN, 0.2364501953125f, -2.0f, 33554432.0f, 0x1p-25f, 16777216.0f, -2.0f};
static float real_rules_35522688_argument2[] = {0xcccccdp-25f, 33554436.0f, 0xcccccdp-25f, NAN, INFINITY, 33554432.0f, 0.0f, 0x400001p-22f, -3.0f, 9.0f, -128.0f, 0x5b9063p-17f};
static const uint64_t real_rules_35522688_inputs[] = {
    0x4028f23880000000, 0, 0, 0, 0,
    0xbb40000000000000, 0, 1, 1, 1,
    0x8000000000000000, 0, 2, 2, 2,
    0, 0, 3, 3, 3,
    0x7ff0000000000000, 0, 4, 4, 4,
    0xfff0000000000000, 0, 5, 5, 5,
    0x417fffffe0000000, 0, 6, 6, 6,
    0x4190000000000000, 0, 7, 7, 7,
    0xc17fffffe0000000, 0, 8, 8, 8,
    0x4180000000000000, 0, 9, 9, 9,
    0x4190000000000000, 0, 10, 10, 10,
    0x3e60000000000000, 0, 11, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch size_compared_with_zero.
NOINLINE int32_t real_rules_17887201(double x, double y) {
  return islessgreater(sqrt(x), 0);
}
static double real_rules_17887201_argument0[] = {0x13ffffffffffffp-50, 0.0, (double)NAN, -0.0, (double)INFINITY, 1.0, 3.0, 5.0, 2.5, 1.0, 5.0, 2147483648.0};
static double real_rules_17887201_argument1[] = {2.5, -128.0, -0x1p-1074, 2.5, 0xd84863p-23, 1.5, 1.25, 0xd84863p-23, -1.0, -0x1p-1074, -0x14000000000001p-51, -3.0};
static const uint64_t real_rules_17887201_inputs[] = {
    1, 0, 0, 0,
    0, 0, 1, 1,
    0, 0, 2, 2,
    0, 0, 3, 3,
    1, 0, 4, 4,
    1, 0, 5, 5,
    1, 0, 6, 6,
    1, 0, 7, 7,
    1, 0, 8, 8,
    1, 0, 9, 9,
    1, 0, 10, 10,
    1, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch size_compared_with_zero.
NOINLINE int32_t real_rules_741986(double x, double y) {
  return islessequal(-fabs(x), 0);
}
static double real_rules_741986_argument0[] = {16777216.0, (double)NAN, -0.0, (double)-INFINITY, -1.0, 0.0, (double)INFINITY, 0.5, 0x1f2c394d7da979p-48, 0x1f2c394d7da979p-47, 0x10000000000001p11, 0x1f2c394d7da979p-49};
static double real_rules_741986_argument1[] = {-2.0, -0.0, 0x200040008001p-60, (double)-INFINITY, 0x1p-1024, 16777216.0, 0.0, 1.5, 0x20d9656d2a739p-54, -2147483648.0, 2.5, 0.5};
static const uint64_t real_rules_741986_inputs[] = {
    1, 0, 0, 0,
    0, 0, 1, 1,
    1, 0, 2, 2,
    1, 0, 3, 3,
    1, 0, 4, 4,
    1, 0, 5, 5,
    1, 0, 6, 6,
    1, 0, 7, 7,
    1, 0, 8, 8,
    1, 0, 9, 9,
    1, 0, 10, 10,
    1, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch size_compared_with_zero.
NOINLINE int32_t real_rules_8552904(double x, double y) {
  return !isunordered(fabs(x) + 1, 0);
}
static double real_rules_8552904_argument0[] = {0.5, (double)NAN, (double)INFINITY, -0.0, -0x1p-1074, (double)-INFINITY, 0.0, 2.5, 1.5, 5.0, 0x1fffffffffffffp-53, 0.5};
static double real_rules_8552904_argument1[] = {4503599627370496.0, (double)-INFINITY, 0.0, 4503599627370496.0, -0.5, (double)NAN, -0.0, 0x10000000000001p-589, 0x1fffffffffffffp-53, 0.5, 0x1fffffffffffffp-53, 0x10000000000001p-52};
static const uint64_t real_rules_8552904_inputs[] = {
    1, 0, 0, 0,
    0, 0, 1, 1,
    1, 0, 2, 2,
    1, 0, 3, 3,
    1, 0, 4, 4,
    1, 0, 5, 5,
    1, 0, 6, 6,
    1, 0, 7, 7,
    1, 0, 8, 8,
    1, 0, 9, 9,
    1, 0, 10, 10,
    1, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch small_power.
NOINLINE double real_rules_33461042(double x) {
  return __builtin_pow(fabs(x), (double)3);
}
static double real_rules_33461042_argument0[] = {2.0, -1.0, 1000.0, 65536.0, 3.0, 3.0};
static const uint64_t real_rules_33461042_inputs[] = {
    0x4020000000000000, 0, 0,
    0x3ff0000000000000, 0, 1,
    0x41cdcd6500000000, 0, 2,
    0x42f0000000000000, 0, 3,
    0x403b000000000000, 0, 4,
    0x403b000000000000, 0, 5,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch small_power.
NOINLINE double real_rules_65771793(double x) {
  return __builtin_pow(x, (double)-2);
}
static double real_rules_65771793_argument0[] = {-4.0, 2.0, 0.5, -0.5, -2.0};
static const uint64_t real_rules_65771793_inputs[] = {
    0x3fb0000000000000, 0, 0,
    0x3fd0000000000000, 0, 1,
    0x4010000000000000, 0, 2,
    0x4010000000000000, 0, 3,
    0x3fd0000000000000, 0, 4,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch small_power.
NOINLINE float real_rules_77157640(float x) {
  return __builtin_powf(x, (float)-1);
}
static float real_rules_77157640_argument0[] = {-1.0f, 0x1p-126f, -1.0f, 128.0f};
static const uint64_t real_rules_77157640_inputs[] = {
    0xbff0000000000000, 0, 0,
    0x47d0000000000000, 0, 1,
    0xbff0000000000000, 0, 2,
    0x3f80000000000000, 0, 3,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch taken_from_zero.
NOINLINE double real_rules_63660774(double x, double y) {
  double v = -x;
  double zero = 0.0;
  return zero - v;
}
static double real_rules_63660774_argument0[] = {0.0, 1.00048828125, -0x1p-1074, (double)NAN, -0.0, (double)-INFINITY, (double)INFINITY, -0x19249249249249p-51, -0x1p-1074, 128.0, -3.0, 0x19249249249249p-51};
static double real_rules_63660774_argument1[] = {0.0, 0x19249249249249p-52, 0.0, 2.5, 1.00048828125, (double)-INFINITY, -0x19249249249249p-51, -0x19249249249249p-51, 1.0, 2.5, 4.0, -3.0};
static const uint64_t real_rules_63660774_inputs[] = {
    0, 0, 0, 0,
    0x3ff0020000000000, 0, 1, 1,
    0x8000000000000001, 0, 2, 2,
    1, 0, 3, 3,
    0, 0, 4, 4,
    0xfff0000000000000, 0, 5, 5,
    0x7ff0000000000000, 0, 6, 6,
    0xc009249249249249, 0, 7, 7,
    0x8000000000000001, 0, 8, 8,
    0x4060000000000000, 0, 9, 9,
    0xc008000000000000, 0, 10, 10,
    0x4009249249249249, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch taken_from_zero.
NOINLINE double real_rules_77630556(double x, double y) {
  double v = -x;
  double zero = -0.0;
  double t = x - v;
  return t;
}
static double real_rules_77630556_argument0[] = {0x1p-1074, 0.0, -0.0, -2.0, (double)NAN, (double)INFINITY, 0xca0aae1f10663p-49, 2.0, -4503599627370495.5, 0.5, 4194303.5, 2097151.75};
static double real_rules_77630556_argument1[] = {1.5, 1.5, -0x1p-1074, 8388607.0, 0.0, (double)NAN, 0x3ffffffffffffp-1074, -0x1p-1074, 0x1p63, 0x1fffffc0000001p-31, -0x1p-1074, 1.0};
static const uint64_t real_rules_77630556_inputs[] = {
    2, 0, 0, 0,
    0, 0, 1, 1,
    0x8000000000000000, 0, 2, 2,
    0xc010000000000000, 0, 3, 3,
    1, 0, 4, 4,
    0x7ff0000000000000, 0, 5, 5,
    0x40294155c3e20cc6, 0, 6, 6,
    0x4010000000000000, 0, 7, 7,
    0xc33fffffffffffff, 0, 8, 8,
    0x3ff0000000000000, 0, 9, 9,
    0x415fffffc0000000, 0, 10, 10,
    0x414fffffc0000000, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch term_cancelled.
NOINLINE float real_rules_44214883(float x, float y) {
  float first = x - y;
  return first + y;
}
static float real_rules_44214883_argument0[] = {INFINITY, 0.0f, 0x492493p-25f, -0x649249p-21f, -INFINITY, NAN, 0x924925p-25f, INFINITY, 0x492493p-25f, -0.0f, 0x1p-127f, 0x1p-75f};
static float real_rules_44214883_argument1[] = {-INFINITY, -0.0f, -0x649249p-21f, 0.0f, 0.0f, INFINITY, 0x924925p-25f, -0.0f, NAN, -0x249249p-24f, 2.5f, 4.0f};
static const uint64_t real_rules_44214883_inputs[] = {
    1, 0, 0, 0,
    0, 0, 1, 1,
    0x3fc2492400000000, 0, 2, 2,
    0xc009249240000000, 0, 3, 3,
    0xfff0000000000000, 0, 4, 4,
    1, 0, 5, 5,
    0x3fd24924a0000000, 0, 6, 6,
    0x7ff0000000000000, 0, 7, 7,
    1, 0, 8, 8,
    0, 0, 9, 9,
    0, 0, 10, 10,
    0, 0, 11, 11,
};
#endif

#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch term_cancelled.
NOINLINE float real_rules_84617817(float x, float y) {
  float first = x - y;
  return first + x;
}
static float real_rules_84617817_argument0[] = {0.0f, INFINITY, 0x800001p-22f, -1.0f, -0.0f, -INFINITY, -0.0f, 1.0f, 0.0f, 1.0f, 0xffffffp-24f, 0.5f};
static float real_rules_84617817_argument1[] = {-0.0f, 0x1p63f, -1.0f, 0.0f, NAN, -0.0f, -0.0f, 1.0f, 0.0f, -INFINITY, 1.5f, 0x1p63f};
static const uint64_t real_rules_84617817_inputs[] = {
    0, 0, 0, 0,
    0x7ff0000000000000, 0, 1, 1,
    0x4014000020000000, 0, 2, 2,
    0xc000000000000000, 0, 3, 3,
    1, 0, 4, 4,
    0xfff0000000000000, 0, 5, 5,
    0, 0, 6, 6,
    0x3ff0000000000000, 0, 7, 7,
    0, 0, 8, 8,
    0x7ff0000000000000, 0, 9, 9,
    0x3fdfffff80000000, 0, 10, 10,
    0xc3e0000000000000, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch tests_for_nan_joined.
NOINLINE int32_t real_rules_20526982(float x, float y, float z) {
  int32_t t = (__builtin_isnan((float)(x)) != 0) | (y != y);
  return t;
}
static float real_rules_20526982_argument0[] = {0xfffffdp-24f, INFINITY, NAN, 0.0f, -4194305.0f, -INFINITY, 0.0f, -0.0f, 4194305.0f, 65536.0f, 4194304.5f, -0.5f};
static float real_rules_20526982_argument1[] = {-4194305.0f, NAN, 0.0f, -0.0f, 4194305.5f, INFINITY, -INFINITY, -0.0f, 0x1p-76f, 0.5f, 2097152.75f, 0.0f};
static float real_rules_20526982_argument2[] = {-2.5f, NAN, INFINITY, -2.5f, -3.0f, 0.0f, -INFINITY, 2.5f, 0x81b869p-24f, -1.5f, 4194305.0f, 255.0f};
static const uint64_t real_rules_20526982_inputs[] = {
    0, 0, 0, 0, 0,
    1, 0, 1, 1, 1,
    1, 0, 2, 2, 2,
    0, 0, 3, 3, 3,
    0, 0, 4, 4, 4,
    0, 0, 5, 5, 5,
    0, 0, 6, 6, 6,
    0, 0, 7, 7, 7,
    0, 0, 8, 8, 8,
    0, 0, 9, 9, 9,
    0, 0, 10, 10, 10,
    0, 0, 11, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch tests_for_nan_joined.
NOINLINE int32_t real_rules_25452249(float x, float y, float z) {
  return (x == x) | (__builtin_isnan((float)(y)) != 0);
}
static float real_rules_25452249_argument0[] = {32767.998046875f, 0.0f, -0.0f, -INFINITY, INFINITY, -32768.0f, 0.0f, 0.0f, 32768.00390625f, -0.5f, 10.0f, 32767.998046875f};
static float real_rules_25452249_argument1[] = {-1.0f, NAN, -0.0f, -INFINITY, 32768.0f, -3.0f, 0.0f, INFINITY, 10.0f, -32768.0f, 33554432.0f, -32768.0f};
static float real_rules_25452249_argument2[] = {65536.0f, -0.0f, -0.0f, -INFINITY, 0.0f, 0xffffffp-39f, -0.0f, 32767.998046875f, 32768.0f, 65536.0f, -1.0f, 32768.0f};
static const uint64_t real_rules_25452249_inputs[] = {
    1, 0, 0, 0, 0,
    1, 0, 1, 1, 1,
    1, 0, 2, 2, 2,
    1, 0, 3, 3, 3,
    1, 0, 4, 4, 4,
    1, 0, 5, 5, 5,
    1, 0, 6, 6, 6,
    1, 0, 7, 7, 7,
    1, 0, 8, 8, 8,
    1, 0, 9, 9, 9,
    1, 0, 10, 10, 10,
    1, 0, 11, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch tests_for_nan_joined.
NOINLINE int32_t real_rules_29191488(float x, float y, float z) {
  return (__builtin_isnan((float)(x)) != 0) | (__builtin_isnan((float)(y)) != 0);
}
static float real_rules_29191488_argument0[] = {-0.0f, NAN, 0x400001p-22f, -0.5f, -0.0f, INFINITY, -0.0f, -0.0f, 0.0f, -INFINITY, 0x400001p-22f, 0x400001p-22f};
static float real_rules_29191488_argument1[] = {-0x400001p-22f, -0.0f, NAN, 0x400001p-22f, INFINITY, -0.0f, -INFINITY, 0.0f, 0.5f, -1.0f, 3.0f, 128.0f};
static float real_rules_29191488_argument2[] = {0xfffffdp-24f, 0xfffffdp-24f, 0x400001p-22f, 1.0f, 0xfffffdp-24f, 0xa00001p-22f, 0.0f, -1.0f, -1.0f, -0.0f, 0xa00001p-22f, 0x400001p-22f};
static const uint64_t real_rules_29191488_inputs[] = {
    0, 0, 0, 0, 0,
    1, 0, 1, 1, 1,
    1, 0, 2, 2, 2,
    0, 0, 3, 3, 3,
    0, 0, 4, 4, 4,
    0, 0, 5, 5, 5,
    0, 0, 6, 6, 6,
    0, 0, 7, 7, 7,
    0, 0, 8, 8, 8,
    0, 0, 9, 9, 9,
    0, 0, 10, 10, 10,
    0, 0, 11, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch tests_for_nan_joined.
NOINLINE int32_t real_rules_43120634(double x, double y, double z) {
  return (x != x) | (__builtin_isnan((double)(y)) != 0);
}
static double real_rules_43120634_argument0[] = {0x1fffffbfffffffp-30, (double)NAN, 0.0, -0.0, (double)INFINITY, -3.0, (double)INFINITY, 0x17ffffffffffffp-52, (double)-INFINITY, 9.0, 8388607.0, -3.0};
static double real_rules_43120634_argument1[] = {256.0, 0x1p63, (double)-INFINITY, 0x1fffffbfffffffp-30, -1.0, 0.0, (double)INFINITY, -0.0, 0.0, -1.0, 2.5, 8388607.0};
static double real_rules_43120634_argument2[] = {8388607.0, 2.0, (double)INFINITY, 256.0, (double)-INFINITY, 3.0, 0x3ffffffffffffp-1074, -0.0, (double)-INFINITY, 0x400000800001p-69, 0x3ffffffffffffp-1074, 3.0};
static const uint64_t real_rules_43120634_inputs[] = {
    0, 0, 0, 0, 0,
    1, 0, 1, 1, 1,
    0, 0, 2, 2, 2,
    0, 0, 3, 3, 3,
    0, 0, 4, 4, 4,
    0, 0, 5, 5, 5,
    0, 0, 6, 6, 6,
    0, 0, 7, 7, 7,
    0, 0, 8, 8, 8,
    0, 0, 9, 9, 9,
    0, 0, 10, 10, 10,
    0, 0, 11, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch tests_for_nan_joined.
NOINLINE int32_t real_rules_71788899(float x, float y, float z) {
  return (__builtin_isnan((float)(x)) != 0) || (__builtin_isnan((float)(y)) != 0);
}
static float real_rules_71788899_argument0[] = {-0.0f, NAN, 8388608.0f, 0.0f, -0x1p64f, -INFINITY, -0.0f, INFINITY, -2.5f, 1.0f, 9.5625f, -0x1p64f};
static float real_rules_71788899_argument1[] = {16777216.0f, NAN, -3.0f, 0.0f, INFINITY, 0x98bc21p-16f, -0.0f, 0xb33333p-24f, 0x98bc21p-16f, 0.5f, -16777218.0f, -16777215.0f};
static float real_rules_71788899_argument2[] = {0x800001p-23f, NAN, 3.0f, -0.0f, 0.0f, 0x98bc21p-16f, -0.0f, -2.5f, 16777216.0f, 0.5f, -1.0f, -16777216.0f};
static const uint64_t real_rules_71788899_inputs[] = {
    0, 0, 0, 0, 0,
    1, 0, 1, 1, 1,
    0, 0, 2, 2, 2,
    0, 0, 3, 3, 3,
    0, 0, 4, 4, 4,
    0, 0, 5, 5, 5,
    0, 0, 6, 6, 6,
    0, 0, 7, 7, 7,
    0, 0, 8, 8, 8,
    0, 0, 9, 9, 9,
    0, 0, 10, 10, 10,
    0, 0, 11, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch three_way_branch.
NOINLINE int32_t real_rules_16434721(float x, float y, float z) {
  if (x == y) {
    o4_i32[0] = 1;
  } else {
    if (y > x) {
      o4_i32[1] = 2;
    } else {
      if (x > y) {
        o4_i32[2] = 3;
      } else {
        o4_i32[3] = 4;
      }
    }
  }
  return 0;
}
static float real_rules_16434721_argument0[] = {NAN, -0.0f, 2.0f, -0x1p-149f, -INFINITY, 1.0f, NAN, 0.0f, 0x1p63f, 3.0f, -0.0f, -2.0f};
static float real_rules_16434721_argument1[] = {NAN, 0.0f, -1.0f, 3.0f, -INFINITY, INFINITY, -0.0f, -0.0257720947265625f, -0.0257720947265625f, 0x83127p-28f, NAN, 0xffffffp-23f};
static float real_rules_16434721_argument2[] = {-0.0f, -0.0f, 2.0f, -128.0f, 0xffffffp-23f, 0xffffffp-23f, 0.0f, -0.0f, 4.0f, 0xbfffffp-22f, -1.5f, 3.0f};
static const uint64_t real_rules_16434721_inputs[] = {
    0x9f12ce83fe36da60, 33, 0, 0, 0,
    0x3f044339c41721a1, 50, 1, 1, 1,
    0xa98d922fde19f41e, 50, 2, 2, 2,
    0x5ad2bd582760966c, 209, 3, 3, 3,
    0xb8a10c9c31f0bb9e, 8, 4, 4, 4,
    0x9f9b14e6013ab473, 23, 5, 5, 5,
    0xe010e6e6e79739c5, 50, 6, 6, 6,
    0x2c464ba6ab1ee4fc, 5, 7, 7, 7,
    0x2c464ba6ab1ee4fc, 5, 8, 8, 8,
    0x243497d1821bb647, 122, 9, 9, 9,
    0x9f12ce83fe36da60, 33, 10, 10, 10,
    0x24d354701fde1ee5, 8, 11, 11, 11,
};
static const uint64_t real_rules_16434721_palette[] = {8, 1, 1, 0, -2, 0x80000000, 4, 0x7fffffff};
static const struct Array real_rules_16434721_arrays[] = {{o4_i32, 4, I32, 'o'}, {0}};
#endif

#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch three_way_branch.
NOINLINE int32_t real_rules_66039451(double x, double y, double z) {
  if (x == y) {
    o4_i32[0] = 1;
  } else {
    int32_t t = x < y;
    if (t) {
      o4_i32[1] = 2;
    } else {
      if (x > y) {
        o4_i32[2] = 3;
      } else {
        o4_i32[3] = 4;
      }
    }
  }
  return 0;
}
static double real_rules_66039451_argument0[] = {3.0, -2.0, -0.0, 0x6ffb63p-17, (double)-INFINITY, 0.0, 1.0, -0.0, -0.0, (double)INFINITY, 0x6ffb63p-17, -0x1p-1074};
static double real_rules_66039451_argument1[] = {0x10000000000001p-51, -0x1p-1074, 0.0, (double)NAN, -0.0, (double)INFINITY, 1.0, -0.0, (double)-INFINITY, 0x1p1023, 128.0, 2.0};
static double real_rules_66039451_argument2[] = {0.5, 1.0, 0.0, -2.0, (double)-INFINITY, -0.0, -3.0, (double)INFINITY, (double)-INFINITY, 0.5, -2.0, 2.0};
static const uint64_t real_rules_66039451_inputs[] = {
    0xbeeef6c3eb41bf0b, 9, 0, 0, 0,
    0xece0307bae202faa, 20, 1, 1, 1,
    0xd0e9b398b474b44d, 20, 2, 2, 2,
    0xa088515df338f6f1, 137, 3, 3, 3,
    0x458413f3bbc66c53, 137, 4, 4, 4,
    0xd8648fa7dbdac68e, 74, 5, 5, 5,
    0xca009717f87d8879, 74, 6, 6, 6,
    0xd0e9b398b474b44d, 20, 7, 7, 7,
    0x306061cbfb13a1a7, 178, 8, 8, 8,
    0x443ef46c928c318, 27, 9, 9, 9,
    0x458413f3bbc66c53, 137, 10, 10, 10,
    0x568e67912feb8041, 14, 11, 11, 11,
};
static const uint64_t real_rules_66039451_palette[] = {-1, 5, 5, 0x415e5e44, 0, -4, 12, 0x7fffffff};
static const struct Array real_rules_66039451_arrays[] = {{o4_i32, 4, I32, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch three_way_branch.
NOINLINE int32_t real_rules_85010418(double x, double y, double z) {
  if (x == y) {
    o4_i32[0] = 1;
  } else {
    if (x < y) {
      o4_i32[1] = 2;
    } else {
      if (y < x) {
        o4_i32[2] = 3;
      } else {
        o4_i32[3] = 4;
      }
    }
  }
  return 0;
}
static double real_rules_85010418_argument0[] = {(double)INFINITY, 0.0, 0x10000000000001p-52, (double)NAN, -1.0, -0.0, 0x17ffffffffffffp-50, (double)-INFINITY, 1.0, 128.0, 0x1fffffffffffffp-31, -0x10000000000001p-52};
static double real_rules_85010418_argument1[] = {(double)-INFINITY, -0.0, 2.0, 0.0, -2.5, (double)INFINITY, 0x17ffffffffffffp-50, 0.0, 2.0, 0x1p-1074, (double)-INFINITY, 0x10000000000001p-52};
static double real_rules_85010418_argument2[] = {0x1fffffffffffffp-51, -128.0, 4294967296.0, -0.0, 0x1fffffffffffffp-53, -0.0, -1.0, -0.0, 2.5, 0x1fffffffffffffp-51, 1.0, 0x1fffffffffffffp-52};
static const uint64_t real_rules_85010418_inputs[] = {
    0xb7765e93daec2245, 108, 0, 0, 0,
    0xa02542f85c91ea72, 36, 1, 1, 1,
    0x24d354701fde1ee5, 197, 2, 2, 2,
    0x3a7d89fafc2ba841, 36, 3, 3, 3,
    0xef8db1fc2b7175a3, 53, 4, 4, 4,
    0x5c7db881a8d6345d, 36, 5, 5, 5,
    0xf819bb263f0a5554, 97, 6, 6, 6,
    0x24d354701fde1ee5, 197, 7, 7, 7,
    0x24d354701fde1ee5, 197, 8, 8, 8,
    0xb7765e93daec2245, 108, 9, 9, 9,
    0xc5c291d5d0e7fe48, 206, 10, 10, 10,
    0xcfcc8b627eaa3dcd, 141, 11, 11, 11,
};
static const uint64_t real_rules_85010418_palette[] = {0xffffffff80000000, 3, 5, 0x19d41817, 0x7fffffff, 0x7fffffff, -2, 0x8754cc07};
static const struct Array real_rules_85010418_arrays[] = {{o4_i32, 4, I32, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch two_bounds_joined.
NOINLINE int32_t real_rules_64747194(double x) {
  return x < -0.0f && x < 1;
}
static double real_rules_64747194_argument0[] = {-2.5, 0.0, -0.0, 0x1p-53, (double)NAN, (double)-INFINITY, (double)INFINITY, 0x15555555555555p-53, 128.0, 0x1fffffffffffffp-53, 2.5, -0x1fffdfffffffffp-37};
static const uint64_t real_rules_64747194_inputs[] = {
    1, 0, 0,
    0, 0, 1,
    0, 0, 2,
    0, 0, 3,
    0, 0, 4,
    1, 0, 5,
    0, 0, 6,
    0, 0, 7,
    0, 0, 8,
    0, 0, 9,
    0, 0, 10,
    1, 0, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch two_comparisons_joined.
NOINLINE int32_t real_rules_20156694(float x, float y) {
  int32_t t = !islessgreater(x, y);
  float t2 = -y;
  return t | !(x < t2);
}
static float real_rules_20156694_argument0[] = {0x62891dp-18f, -0xc51239p-19f, INFINITY, 0.0f, NAN, 0xc51239p-19f, 0x62891dp-18f, -INFINITY, -0.0f, -0.5f, -0xc51239p-19f, 1.0f};
static float real_rules_20156694_argument1[] = {0x62891dp-18f, -0.0f, -INFINITY, 0.0f, NAN, -0x62891dp-18f, INFINITY, 0.0f, -INFINITY, 2147483648.0f, 2147483648.0f, 0xc5123bp-19f};
static const uint64_t real_rules_20156694_inputs[] = {
    1, 0, 0, 0,
    0, 0, 1, 1,
    1, 0, 2, 2,
    1, 0, 3, 3,
    1, 0, 4, 4,
    0, 0, 5, 5,
    1, 0, 6, 6,
    0, 0, 7, 7,
    0, 0, 8, 8,
    1, 0, 9, 9,
    1, 0, 10, 10,
    1, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch two_comparisons_joined.
NOINLINE int32_t real_rules_66591660(double x, double y) {
  int32_t t = x > y;
  int32_t t2 = !t;
  int32_t t3 = !isgreaterequal(x, y);
  int32_t t4 = t2 & t3;
  return t4;
}
static double real_rules_66591660_argument0[] = {0x15d21382900f2fp-55, (double)NAN, 0.0, -0.0, (double)-INFINITY, 0x15d21382900f3p-52, -2.0, 0.0, 0x15d21382900f2fp-55, 0x15d21382900f3p-51, 0x15d21382900f2fp-55, 3.0};
static double real_rules_66591660_argument1[] = {0x15d21382900f2fp-55, (double)NAN, (double)-INFINITY, 0.0, -0.0, -0x15d21382900f3p-51, 4.0, 0.0, 2.0, 4294967296.0, 0x4189374bc6a7fp-60, -2147483648.0};
static const uint64_t real_rules_66591660_inputs[] = {
    0, 0, 0, 0,
    1, 0, 1, 1,
    0, 0, 2, 2,
    0, 0, 3, 3,
    1, 0, 4, 4,
    0, 0, 5, 5,
    1, 0, 6, 6,
    0, 0, 7, 7,
    1, 0, 8, 8,
    1, 0, 9, 9,
    0, 0, 10, 10,
    0, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch value_minus_itself.
NOINLINE float real_rules_52656797(float x, int32_t n) {
  float t = (float)n + -(float)n;
  return t;
}
static float real_rules_52656797_argument0[] = {0x90875p-24f, 1.5f, 2.0f, 65504.0f, 2.0f, 4294967296.0f, 0x908751p-28f, 0x908751p-27f, 0x908751p-28f, -0x492493p-25f, -0.0f, -INFINITY};
static const uint64_t real_rules_52656797_inputs[] = {
    0, 0, 0, 0xd1174f0,
    0, 0, 1, -11,
    0, 0, 2, 7,
    0, 0, 3, 0x7fffffff,
    0, 0, 4, 13,
    0, 0, 5, 11,
    0, 0, 6, 12,
    0, 0, 7, 11,
    0, 0, 8, 9,
    0, 0, 9, 12,
    0, 0, 10, 0xd1174f0,
    0, 0, 11, 7,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch value_minus_itself.
NOINLINE float real_rules_71218820(float x, int32_t n) {
  return fabsf(x) + -fabsf(x);
}
static float real_rules_71218820_argument0[] = {0xffffffp-48f, -INFINITY, NAN, -0x492493p-25f, INFINITY, 2.0f, 2.0f, 65504.0f, 4294967296.0f, 0x1p-24f, 1.1920928955078125e-07f, 0x1p-24f};
static const uint64_t real_rules_71218820_inputs[] = {
    0, 0, 0, 0xd1174f0,
    1, 0, 1, 7,
    1, 0, 2, 0x7ffffffe,
    0, 0, 3, 0x7fffffff,
    1, 0, 4, 0x7fffffff,
    0, 0, 5, 7,
    0, 0, 6, 0xffffffff80000000,
    0, 0, 7, 0x7fffffff,
    0, 0, 8, 0x7ffffffe,
    0, 0, 9, 0x7fffffff,
    0, 0, 10, 0x7ffffffe,
    0, 0, 11, 9,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch value_minus_itself.
NOINLINE float real_rules_71330443(float x, int32_t n) {
  return (float)n - (float)n;
}
static float real_rules_71330443_argument0[] = {3.0f, -1.5f, 0xaaaaabp-25f, -0xc00001p-22f, 0.5f, 0xaaaaabp-25f, 0xaaaaabp-24f, 0x800001p-23f, -2.0f, 8388607.5f, -0.0f, 0.0f};
static const uint64_t real_rules_71330443_inputs[] = {
    0, 0, 0, 0x38001,
    0, 0, 1, 0xffffffffebe45d0f,
    0, 0, 2, -1,
    0, 0, 3, 1,
    0, 0, 4, 0x7ffffffe,
    0, 0, 5, 0xffffffff80000000,
    0, 0, 6, -1,
    0, 0, 7, 0x611758dd,
    0, 0, 8, 0x7ffffffe,
    0, 0, 9, -1,
    0, 0, 10, 0x38001,
    0, 0, 11, 0x38001,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch value_minus_itself.
NOINLINE float real_rules_8571725(float x, int32_t n) {
  float t = (float)n * x;
  float t2 = -t;
  float t3 = (float)n * x + t2;
  return t3;
}
static float real_rules_8571725_argument0[] = {128.0f, -INFINITY, -0.5f, NAN, -INFINITY, 0.5f, INFINITY, 0xffffffp-24f, -0.5f, 0.5f, 0.5f, -1.5f};
static const uint64_t real_rules_8571725_inputs[] = {
    0, 0, 0, 14,
    1, 0, 1, 0xffffffffd65dfb4f,
    0, 0, 2, 5,
    1, 0, 3, 0x7fffffff,
    1, 0, 4, 0x29a204b0,
    0, 0, 5, 0xffffffffd65dfb4e,
    1, 0, 6, 4,
    0, 0, 7, 4,
    0, 0, 8, 0xffffffffd65dfb4f,
    0, 0, 9, 0x29a204b1,
    0, 0, 10, 2,
    0, 0, 11, 8,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch value_minus_itself.
NOINLINE float real_rules_90439207(float x, int32_t n) {
  return x + -x;
}
static float real_rules_90439207_argument0[] = {0xffffffp-48f, -INFINITY, -0x492493p-25f, INFINITY, NAN, 2.0f, 2.0f, 65504.0f, 4294967296.0f, 0x1p-24f, 1.1920928955078125e-07f, 0x1p-24f};
static const uint64_t real_rules_90439207_inputs[] = {
    0, 0, 0, 0xd1174f0,
    1, 0, 1, 7,
    0, 0, 2, 0x7fffffff,
    1, 0, 3, 0x7fffffff,
    1, 0, 4, 0x7ffffffe,
    0, 0, 5, 7,
    0, 0, 6, 0xffffffff80000000,
    0, 0, 7, 0x7fffffff,
    0, 0, 8, 0x7ffffffe,
    0, 0, 9, 0x7fffffff,
    0, 0, 10, 0x7ffffffe,
    0, 0, 11, 9,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch value_over_itself.
NOINLINE double real_rules_44426738(double x) {
  return x;
}
static double real_rules_44426738_argument0[] = {16777216.0, -0xccccccccccccdp-55, (double)-INFINITY, (double)NAN, -0.0, 0.0, 2.5, 0x19999999999999p-56, 0xccccccccccccdp-55, -1.0, -0x19999999999999p-56, 0x10000000000001p12};
static const uint64_t real_rules_44426738_inputs[] = {
    0x4170000000000000, 0, 0,
    0xbfb999999999999a, 0, 1,
    0xfff0000000000000, 0, 2,
    1, 0, 3,
    0x8000000000000000, 0, 4,
    0, 0, 5,
    0x4004000000000000, 0, 6,
    0x3fb9999999999999, 0, 7,
    0x3fb999999999999a, 0, 8,
    0xbff0000000000000, 0, 9,
    0xbfb9999999999999, 0, 10,
    0x43f0000000000001, 0, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch value_over_itself.
NOINLINE float real_rules_59829960(float x) {
  float t = x / -x;
  return t;
}
static float real_rules_59829960_argument0[] = {16777215.0f, -0.0f, -0.5f, 0.0f, INFINITY, -INFINITY, NAN, -16777218.0f, 16777216.0f, 8388608.0f, 2.5f, 1.0f};
static const uint64_t real_rules_59829960_inputs[] = {
    0xbff0000000000000, 0, 0,
    1, 0, 1,
    0xbff0000000000000, 0, 2,
    1, 0, 3,
    1, 0, 4,
    1, 0, 5,
    1, 0, 6,
    0xbff0000000000000, 0, 7,
    0xbff0000000000000, 0, 8,
    0xbff0000000000000, 0, 9,
    0xbff0000000000000, 0, 10,
    0xbff0000000000000, 0, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch value_over_itself.
NOINLINE float real_rules_82244715(float x) {
  float t = -x / x;
  return t;
}
static float real_rules_82244715_argument0[] = {0x924925p-27f, 0.0f, -0x924925p-26f, -0.0f, -INFINITY, NAN, INFINITY, 0x924925p-26f, 2.0f, 3.0f, 0x492493p-25f, -2.0f};
static const uint64_t real_rules_82244715_inputs[] = {
    0xbff0000000000000, 0, 0,
    1, 0, 1,
    0xbff0000000000000, 0, 2,
    1, 0, 3,
    1, 0, 4,
    1, 0, 5,
    1, 0, 6,
    0xbff0000000000000, 0, 7,
    0xbff0000000000000, 0, 8,
    0xbff0000000000000, 0, 9,
    0xbff0000000000000, 0, 10,
    0xbff0000000000000, 0, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch widened_operands_compared.
NOINLINE int32_t real_rules_30044732(float x, float y, double z) {
  double t = (double)x;
  int32_t t2 = t != 0xccccccccccccdp-55;
  return t2;
}
static float real_rules_30044732_argument0[] = {0xcccccdp-26f, -0.5f, -INFINITY, -0.0f, 0.0f, NAN, 0xcccccdp-26f, 0xa1e921p-25f, 5.0f, 16777216.0f, -2.5f, -0x9fffffp-21f};
static float real_rules_30044732_argument1[] = {128.0f, 1.0f, 0.0f, -0.0f, -0.0f, INFINITY, 0x333333p-25f, 0x51745dp-24f, 2.0f, 127.0f, -3.0f, INFINITY};
static double real_rules_30044732_argument2[] = {10.0, 0x10000000000001p-28, 0.0, -0.0, 0.0, 0x13ffffffffffffp-51, -0xccccccccccccdp-55, -0x10624dd2f1a9fbp-62, 3.0, 0xccccccccccccdp-55, 1.0, 0x13ffffffffffffp-51};
static const uint64_t real_rules_30044732_inputs[] = {
    1, 0, 0, 0, 0,
    1, 0, 1, 1, 1,
    1, 0, 2, 2, 2,
    1, 0, 3, 3, 3,
    1, 0, 4, 4, 4,
    1, 0, 5, 5, 5,
    1, 0, 6, 6, 6,
    1, 0, 7, 7, 7,
    1, 0, 8, 8, 8,
    1, 0, 9, 9, 9,
    1, 0, 10, 10, 10,
    1, 0, 11, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch widened_operands_compared.
NOINLINE int32_t real_rules_75347999(float x, float y, double z) {
  return (float)z > 3.0;
}
static float real_rules_75347999_argument0[] = {-0xbfffffp-22f, -INFINITY, -2.0f, -2.0f, -0x1p64f, 0.0f, 0.0f, 1.5f, 6.0f, 3.0f, 0.0f, 3.0f};
static float real_rules_75347999_argument1[] = {-3.0f, -INFINITY, -1.0f, 5.0f, -0.5f, 0.0f, INFINITY, 3.0f, 0x2aaaabp-23f, 0xaaaaabp-25f, -65536.0f, -256.0f};
static double real_rules_75347999_argument2[] = {3.0, (double)INFINITY, -2.5, 0.0, (double)NAN, (double)-INFINITY, -0.0, 0x4189374bc6a7fp-59, -2.5, 0x15555555555555p-54, 4294967296.0, -2.0};
static const uint64_t real_rules_75347999_inputs[] = {
    0, 0, 0, 0, 0,
    1, 0, 1, 1, 1,
    0, 0, 2, 2, 2,
    0, 0, 3, 3, 3,
    0, 0, 4, 4, 4,
    0, 0, 5, 5, 5,
    0, 0, 6, 6, 6,
    0, 0, 7, 7, 7,
    0, 0, 8, 8, 8,
    0, 0, 9, 9, 9,
    1, 0, 10, 10, 10,
    0, 0, 11, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch widened_operands_compared.
NOINLINE int32_t real_rules_90719013(float x, float y, double z) {
  return (double)x != (double)y;
}
static float real_rules_90719013_argument0[] = {0x1p-125f, -0x1p-126f, 0.0f, -0.0f, INFINITY, -0.0f, 0x1p126f, NAN, 0.0f, 0x1p126f, 0x21be89p-16f, -1.5f};
static float real_rules_90719013_argument1[] = {0x1p-125f, -65504.00390625f, 0.0f, -0.0f, INFINITY, -INFINITY, NAN, -65504.00390625f, -0.0f, 0xffffffp-24f, 0x1p-125f, 0x1p-126f};
static double real_rules_90719013_argument2[] = {-0.0, 9007199254740992.0, 0.0, 0x1p-126, 0.0, 0.0, (double)-INFINITY, -65504.00390625, 0x1p63, 1.5, -1.5, 0x1p-126};
static const uint64_t real_rules_90719013_inputs[] = {
    0, 0, 0, 0, 0,
    1, 0, 1, 1, 1,
    0, 0, 2, 2, 2,
    0, 0, 3, 3, 3,
    0, 0, 4, 4, 4,
    1, 0, 5, 5, 5,
    1, 0, 6, 6, 6,
    1, 0, 7, 7, 7,
    0, 0, 8, 8, 8,
    1, 0, 9, 9, 9,
    1, 0, 10, 10, 10,
    1, 0, 11, 11, 11,
};
#endif

#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch zero_chosen_for_zero.
NOINLINE double real_rules_61820171(double x, double y) {
  double t = (double)0;
  int32_t t2 = x != t;
  double t3 = 0;
  if (t2) {
    t3 = t;
  } else {
    t3 = x;
  }
  return t3;
}
static const uint64_t real_rules_61820171_inputs[] = {
    0, 0, 0, 0,
    0x8000000000000000, 0, 1, 0,
    0, 0, 29, 0,
    0, 0, 2, 0,
    0, 0, 0, 2,
    0, 0, 0, 1,
    0, 0, 29, 1,
    0, 0, 2, 1,
    0, 0, 29, 29,
    0x8000000000000000, 0, 1, 1,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch zero_over_a_value.
NOINLINE float real_rules_53573905(float x) {
  float t = (float)-0.0;
  float t2 = t / fabsf(x);
  return t2;
}
static float real_rules_53573905_argument0[] = {0x801001p-23f, 0.0f, INFINITY, NAN, -2.0f, -INFINITY, -0.0f, 1.00048828125f, -3.0f, -0x801001p-23f, 9.9609375f, 128.0f};
static const uint64_t real_rules_53573905_inputs[] = {
    0x8000000000000000, 0, 0,
    1, 0, 1,
    0x8000000000000000, 0, 2,
    1, 0, 3,
    0x8000000000000000, 0, 4,
    0x8000000000000000, 0, 5,
    1, 0, 6,
    0x8000000000000000, 0, 7,
    0x8000000000000000, 0, 8,
    0x8000000000000000, 0, 9,
    0x8000000000000000, 0, 10,
    0x8000000000000000, 0, 11,
};
#endif

NOINLINE static uint64_t Call(int number, const uint64_t *in) {
  switch (number) {
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 0: return Bits(real_rules_17793781(real_rules_17793781_argument0[in[0]], real_rules_17793781_argument1[in[1]], in[2]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 1: return Bits(real_rules_22889408(real_rules_22889408_argument0[in[0]], real_rules_22889408_argument1[in[1]], in[2]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 2: return Bits(real_rules_3181105(real_rules_3181105_argument0[in[0]], real_rules_3181105_argument1[in[1]], in[2]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 3: return Bits(real_rules_32163564(real_rules_32163564_argument0[in[0]], real_rules_32163564_argument1[in[1]], in[2]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 4: return Bits(real_rules_97493882(real_rules_97493882_argument0[in[0]], real_rules_97493882_argument1[in[1]], in[2]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 5: return Bits(real_rules_42787012(real_rules_42787012_argument0[in[0]]));
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 6: return Bits(real_rules_81757310(real_rules_81757310_argument0[in[0]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 7: return Bits(real_rules_55898009(real_rules_55898009_argument0[in[0]], real_rules_55898009_argument1[in[1]], real_rules_55898009_argument2[in[2]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 8: return Bits(real_rules_80766993(real_rules_80766993_argument0[in[0]], real_rules_80766993_argument1[in[1]], real_rules_80766993_argument2[in[2]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 9: return Bits(real_rules_98349611(real_rules_98349611_argument0[in[0]], real_rules_98349611_argument1[in[1]], real_rules_98349611_argument2[in[2]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 10: return real_rules_88105161(real_rules_88105161_argument0[in[0]], real_rules_88105161_argument1[in[1]]);
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 11: return Bits(real_rules_56015802(real_rules_56015802_argument0[in[0]], real_rules_56015802_argument1[in[1]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 12: return Bits(real_rules_679809(real_rules_679809_argument0[in[0]], real_rules_679809_argument1[in[1]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 13: return Bits(real_rules_83045145(real_rules_83045145_argument0[in[0]], real_rules_83045145_argument1[in[1]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 14: return Bits(real_rules_88111894(real_rules_88111894_argument0[in[0]], real_rules_88111894_argument1[in[1]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 15: return Bits(real_rules_12583026(real_rules_12583026_argument0[in[0]], real_rules_12583026_argument1[in[1]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 16: return Bits(real_rules_25661163(real_rules_25661163_argument0[in[0]], real_rules_25661163_argument1[in[1]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 17: return Bits(real_rules_27030141(real_rules_27030141_argument0[in[0]], real_rules_27030141_argument1[in[1]]));
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 18: return Bits(real_rules_43638878(real_rules_43638878_argument0[in[0]], real_rules_43638878_argument1[in[1]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 19: return Bits(real_rules_9029138(real_rules_9029138_argument0[in[0]], real_rules_9029138_argument1[in[1]]));
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 20: return real_rules_23930000(real_rules_23930000_argument0[in[0]], in[1]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 21: return real_rules_41595827(real_rules_41595827_argument0[in[0]], in[1]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 22: return real_rules_71314730(real_rules_71314730_argument0[in[0]], in[1]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 23: return real_rules_37616346(real_rules_37616346_argument0[in[0]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 24: return real_rules_7934782(real_rules_7934782_argument0[in[0]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 25: return real_rules_798721(real_rules_798721_argument0[in[0]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 26: return real_rules_53530374(real_rules_53530374_argument0[in[0]], in[1]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 27: return real_rules_9076971(real_rules_9076971_argument0[in[0]], in[1]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 28: return real_rules_1773211(real_rules_1773211_argument0[in[0]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 29: return real_rules_5983180(real_rules_5983180_argument0[in[0]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 30: return real_rules_64787602(real_rules_64787602_argument0[in[0]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 31: return real_rules_763679(real_rules_763679_argument0[in[0]]);
#endif
#if defined ALL && defined __GNUC__ && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 32: return Bits(real_rules_94150385(real_rules_94150385_argument0[in[0]], real_rules_94150385_argument1[in[1]], real_rules_94150385_argument2[in[2]]));
#endif
#if defined ALL && defined __GNUC__ && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 33: return Bits(real_rules_3863713(Real(in[0]), Real(in[1])));
#endif
#if defined ALL && defined __GNUC__ && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 34: return Bits(real_rules_58265432(Real(in[0]), Real(in[1])));
#endif
#if defined ALL && defined __GNUC__ && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 35: return Bits(real_rules_9637091(Real(in[0]), Real(in[1])));
#endif
#if defined ALL && defined __GNUC__ && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 36: return Bits(real_rules_84747537(real_rules_84747537_argument0[in[0]], real_rules_84747537_argument1[in[1]]));
#endif
#if defined ALL && defined __GNUC__ && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 37: return Bits(real_rules_99200811(real_rules_99200811_argument0[in[0]], real_rules_99200811_argument1[in[1]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 38: return Bits(real_rules_31026652(real_rules_31026652_argument0[in[0]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 39: return real_rules_82672763(in[0]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 40: return Bits(real_rules_97018945(real_rules_97018945_argument0[in[0]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 41: return real_rules_28415969(in[0]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 42: return real_rules_45506395(in[0]);
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 43: return Bits(real_rules_2647988(in[0]));
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 44: return Bits(real_rules_8421426(in[0]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 45: return Bits(real_rules_96518584(in[0]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 46: return Bits(real_rules_35962844(in[0], in[1]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 47: return Bits(real_rules_87091430(in[0], in[1]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 48: return real_rules_28237430(in[0], in[1]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 49: return real_rules_38509167(in[0], in[1]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 50: return real_rules_45844556(in[0], in[1]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 51: return real_rules_90555477(in[0], in[1]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 52: return real_rules_15824255(real_rules_15824255_argument0[in[0]], real_rules_15824255_argument1[in[1]], real_rules_15824255_argument2[in[2]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 53: return Bits(real_rules_78018481(real_rules_78018481_argument0[in[0]], real_rules_78018481_argument1[in[1]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 54: return Bits(real_rules_13293486(real_rules_13293486_argument0[in[0]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 55: return Bits(real_rules_54237460(real_rules_54237460_argument0[in[0]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 56: return Bits(real_rules_35548410(real_rules_35548410_argument0[in[0]], real_rules_35548410_argument1[in[1]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 57: return Bits(real_rules_74542912(real_rules_74542912_argument0[in[0]], real_rules_74542912_argument1[in[1]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 58: return Bits(real_rules_32793892(real_rules_32793892_argument0[in[0]], real_rules_32793892_argument1[in[1]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 59: return Bits(real_rules_49852062(real_rules_49852062_argument0[in[0]], real_rules_49852062_argument1[in[1]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 60: return Bits(real_rules_57783559(real_rules_57783559_argument0[in[0]], real_rules_57783559_argument1[in[1]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 61: return Bits(real_rules_98317885(real_rules_98317885_argument0[in[0]], real_rules_98317885_argument1[in[1]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 62: return Bits(real_rules_28840547(real_rules_28840547_argument0[in[0]], real_rules_28840547_argument1[in[1]], real_rules_28840547_argument2[in[2]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 63: return Bits(real_rules_72504409(real_rules_72504409_argument0[in[0]], real_rules_72504409_argument1[in[1]], real_rules_72504409_argument2[in[2]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 64: return Bits(real_rules_75669754(real_rules_75669754_argument0[in[0]], real_rules_75669754_argument1[in[1]], real_rules_75669754_argument2[in[2]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 65: return Bits(real_rules_84961838(real_rules_84961838_argument0[in[0]], real_rules_84961838_argument1[in[1]], real_rules_84961838_argument2[in[2]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 66: return Bits(real_rules_64409178(in[0]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 67: return Bits(real_rules_69744469(in[0]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 68: return Bits(real_rules_75106883(in[0]));
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 69: return Bits(real_rules_7524033(in[0]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 70: return Bits(real_rules_91945804(in[0]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 71: return Bits(real_rules_54355980(in[0], in[1]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 72: return real_rules_43625931(in[0]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 73: return real_rules_95177064(in[0]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 74: return real_rules_95672305(in[0]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 75: return Bits(real_rules_92520030(real_rules_92520030_argument0[in[0]], real_rules_92520030_argument1[in[1]], real_rules_92520030_argument2[in[2]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 76: return Bits(real_rules_96096092(Real(in[0]), Real(in[1])));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 77: return Bits(real_rules_15563292(real_rules_15563292_argument0[in[0]], real_rules_15563292_argument1[in[1]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 78: return Bits(real_rules_88776863(real_rules_88776863_argument0[in[0]], real_rules_88776863_argument1[in[1]]));
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 79: return Bits(real_rules_4001872(Real(in[0])));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 80: return Bits(real_rules_58210013(real_rules_58210013_argument0[in[0]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 81: return Bits(real_rules_27059345(Real(in[0]), Real(in[1]), Real(in[2])));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 82: return Bits(real_rules_65930795(Real(in[0]), Real(in[1]), Real(in[2])));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 83: return Bits(real_rules_14012167(real_rules_14012167_argument0[in[0]], real_rules_14012167_argument1[in[1]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 84: return Bits(real_rules_28581896(real_rules_28581896_argument0[in[0]], real_rules_28581896_argument1[in[1]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 85: return Bits(real_rules_29415741(real_rules_29415741_argument0[in[0]], real_rules_29415741_argument1[in[1]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 86: return Bits(real_rules_51256697(real_rules_51256697_argument0[in[0]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 87: return Bits(real_rules_56047962(real_rules_56047962_argument0[in[0]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 88: return Bits(real_rules_74703200(real_rules_74703200_argument0[in[0]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 89: return Bits(real_rules_14011234(real_rules_14011234_argument0[in[0]], real_rules_14011234_argument1[in[1]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 90: return Bits(real_rules_51604302(real_rules_51604302_argument0[in[0]], real_rules_51604302_argument1[in[1]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 91: return Bits(real_rules_55647041(real_rules_55647041_argument0[in[0]], real_rules_55647041_argument1[in[1]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 92: return Bits(real_rules_71951575(real_rules_71951575_argument0[in[0]], real_rules_71951575_argument1[in[1]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 93: return Bits(real_rules_8057403(real_rules_8057403_argument0[in[0]], real_rules_8057403_argument1[in[1]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 94: return Bits(real_rules_20174510(real_rules_20174510_argument0[in[0]], in[1]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 95: return Bits(real_rules_3821946(real_rules_3821946_argument0[in[0]], in[1]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 96: return Bits(real_rules_82384184(real_rules_82384184_argument0[in[0]], in[1]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 97: return Bits(real_rules_92327323(real_rules_92327323_argument0[in[0]], in[1]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 98: return Bits(real_rules_94254996(real_rules_94254996_argument0[in[0]], in[1]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 99: return Bits(real_rules_99968311(real_rules_99968311_argument0[in[0]], in[1]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 100: return Bits(real_rules_76558882(real_rules_76558882_argument0[in[0]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 101: return Bits(real_rules_4923449(real_rules_4923449_argument0[in[0]], real_rules_4923449_argument1[in[1]], in[2]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 102: return Bits(real_rules_52005938(real_rules_52005938_argument0[in[0]], real_rules_52005938_argument1[in[1]], in[2]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 103: return Bits(real_rules_57114941(real_rules_57114941_argument0[in[0]], real_rules_57114941_argument1[in[1]], in[2]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 104: return Bits(real_rules_59852817(real_rules_59852817_argument0[in[0]], real_rules_59852817_argument1[in[1]], in[2]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 105: return Bits(real_rules_66764068(real_rules_66764068_argument0[in[0]], real_rules_66764068_argument1[in[1]], in[2]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 106: return Bits(real_rules_75255851(real_rules_75255851_argument0[in[0]], real_rules_75255851_argument1[in[1]], in[2]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 107: return real_rules_30490143(real_rules_30490143_argument0[in[0]], real_rules_30490143_argument1[in[1]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 108: return real_rules_47556773(real_rules_47556773_argument0[in[0]], real_rules_47556773_argument1[in[1]]);
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 109: return real_rules_81009212(real_rules_81009212_argument0[in[0]], real_rules_81009212_argument1[in[1]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 110: return Bits(real_rules_58926605(real_rules_58926605_argument0[in[0]], in[1]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 111: return Bits(real_rules_32878501(real_rules_32878501_argument0[in[0]], real_rules_32878501_argument1[in[1]], in[2]));
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 112: return Bits(real_rules_38061226(real_rules_38061226_argument0[in[0]], real_rules_38061226_argument1[in[1]], in[2]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 113: return Bits(real_rules_49977887(real_rules_49977887_argument0[in[0]], real_rules_49977887_argument1[in[1]], in[2]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 114: return Bits(real_rules_50941712(real_rules_50941712_argument0[in[0]], real_rules_50941712_argument1[in[1]], in[2]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 115: return Bits(real_rules_5933142(real_rules_5933142_argument0[in[0]], real_rules_5933142_argument1[in[1]], in[2]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 116: return Bits(real_rules_62072966(real_rules_62072966_argument0[in[0]], real_rules_62072966_argument1[in[1]], in[2]));
#endif
#if defined ALL
  case 117: return Bits(real_rules_16646420(in[0]));
#endif
#if defined ALL
  case 118: return Bits(real_rules_36960909(in[0]));
#endif
#if defined ALL
  case 119: return Bits(real_rules_54060343(in[0]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 120: return Bits(real_rules_54391894(real_rules_54391894_argument0[in[0]], real_rules_54391894_argument1[in[1]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 121: return Bits(real_rules_68353772(real_rules_68353772_argument0[in[0]], real_rules_68353772_argument1[in[1]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 122: return Bits(real_rules_14483301(real_rules_14483301_argument0[in[0]], real_rules_14483301_argument1[in[1]], in[2]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 123: return Bits(real_rules_46785862(real_rules_46785862_argument0[in[0]], real_rules_46785862_argument1[in[1]], in[2]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 124: return Bits(real_rules_85949171(real_rules_85949171_argument0[in[0]], real_rules_85949171_argument1[in[1]], in[2]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 125: return Bits(real_rules_94178812(real_rules_94178812_argument0[in[0]], real_rules_94178812_argument1[in[1]], in[2]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 126: return Bits(real_rules_35522688(real_rules_35522688_argument0[in[0]], real_rules_35522688_argument1[in[1]], real_rules_35522688_argument2[in[2]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 127: return real_rules_17887201(real_rules_17887201_argument0[in[0]], real_rules_17887201_argument1[in[1]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 128: return real_rules_741986(real_rules_741986_argument0[in[0]], real_rules_741986_argument1[in[1]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 129: return real_rules_8552904(real_rules_8552904_argument0[in[0]], real_rules_8552904_argument1[in[1]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 130: return Bits(real_rules_33461042(real_rules_33461042_argument0[in[0]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 131: return Bits(real_rules_65771793(real_rules_65771793_argument0[in[0]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 132: return Bits(real_rules_77157640(real_rules_77157640_argument0[in[0]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 133: return Bits(real_rules_63660774(real_rules_63660774_argument0[in[0]], real_rules_63660774_argument1[in[1]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 134: return Bits(real_rules_77630556(real_rules_77630556_argument0[in[0]], real_rules_77630556_argument1[in[1]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 135: return Bits(real_rules_44214883(real_rules_44214883_argument0[in[0]], real_rules_44214883_argument1[in[1]]));
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 136: return Bits(real_rules_84617817(real_rules_84617817_argument0[in[0]], real_rules_84617817_argument1[in[1]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 137: return real_rules_20526982(real_rules_20526982_argument0[in[0]], real_rules_20526982_argument1[in[1]], real_rules_20526982_argument2[in[2]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 138: return real_rules_25452249(real_rules_25452249_argument0[in[0]], real_rules_25452249_argument1[in[1]], real_rules_25452249_argument2[in[2]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 139: return real_rules_29191488(real_rules_29191488_argument0[in[0]], real_rules_29191488_argument1[in[1]], real_rules_29191488_argument2[in[2]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 140: return real_rules_43120634(real_rules_43120634_argument0[in[0]], real_rules_43120634_argument1[in[1]], real_rules_43120634_argument2[in[2]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 141: return real_rules_71788899(real_rules_71788899_argument0[in[0]], real_rules_71788899_argument1[in[1]], real_rules_71788899_argument2[in[2]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 142: return real_rules_16434721(real_rules_16434721_argument0[in[0]], real_rules_16434721_argument1[in[1]], real_rules_16434721_argument2[in[2]]);
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 143: return real_rules_66039451(real_rules_66039451_argument0[in[0]], real_rules_66039451_argument1[in[1]], real_rules_66039451_argument2[in[2]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 144: return real_rules_85010418(real_rules_85010418_argument0[in[0]], real_rules_85010418_argument1[in[1]], real_rules_85010418_argument2[in[2]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 145: return real_rules_64747194(real_rules_64747194_argument0[in[0]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 146: return real_rules_20156694(real_rules_20156694_argument0[in[0]], real_rules_20156694_argument1[in[1]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 147: return real_rules_66591660(real_rules_66591660_argument0[in[0]], real_rules_66591660_argument1[in[1]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 148: return Bits(real_rules_52656797(real_rules_52656797_argument0[in[0]], in[1]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 149: return Bits(real_rules_71218820(real_rules_71218820_argument0[in[0]], in[1]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 150: return Bits(real_rules_71330443(real_rules_71330443_argument0[in[0]], in[1]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 151: return Bits(real_rules_8571725(real_rules_8571725_argument0[in[0]], in[1]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 152: return Bits(real_rules_90439207(real_rules_90439207_argument0[in[0]], in[1]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 153: return Bits(real_rules_44426738(real_rules_44426738_argument0[in[0]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 154: return Bits(real_rules_59829960(real_rules_59829960_argument0[in[0]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 155: return Bits(real_rules_82244715(real_rules_82244715_argument0[in[0]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 156: return real_rules_30044732(real_rules_30044732_argument0[in[0]], real_rules_30044732_argument1[in[1]], real_rules_30044732_argument2[in[2]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 157: return real_rules_75347999(real_rules_75347999_argument0[in[0]], real_rules_75347999_argument1[in[1]], real_rules_75347999_argument2[in[2]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 158: return real_rules_90719013(real_rules_90719013_argument0[in[0]], real_rules_90719013_argument1[in[1]], real_rules_90719013_argument2[in[2]]);
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 159: return Bits(real_rules_61820171(Real(in[0]), Real(in[1])));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 160: return Bits(real_rules_53573905(real_rules_53573905_argument0[in[0]]));
#endif
  }
  return 0;
}

// The table is reached through a volatile pointer, which hides the inputs from the optimiser.
static const struct Case cases[] = {
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_17793781", 0, real_rules_17793781_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_22889408", 1, real_rules_22889408_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_3181105", 2, real_rules_3181105_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_32163564", 3, real_rules_32163564_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_97493882", 4, real_rules_97493882_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_42787012", 5, real_rules_42787012_inputs, 12, 3, 0, 0},
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_81757310", 6, real_rules_81757310_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_55898009", 7, real_rules_55898009_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_80766993", 8, real_rules_80766993_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_98349611", 9, real_rules_98349611_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_88105161", 10, real_rules_88105161_inputs, 12, 4, real_rules_88105161_palette, real_rules_88105161_arrays},
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_56015802", 11, real_rules_56015802_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_679809", 12, real_rules_679809_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_83045145", 13, real_rules_83045145_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_88111894", 14, real_rules_88111894_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_12583026", 15, real_rules_12583026_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_25661163", 16, real_rules_25661163_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_27030141", 17, real_rules_27030141_inputs, 12, 4, 0, 0},
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_43638878", 18, real_rules_43638878_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_9029138", 19, real_rules_9029138_inputs, 12, 4, 0, 0},
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_23930000", 20, real_rules_23930000_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_41595827", 21, real_rules_41595827_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_71314730", 22, real_rules_71314730_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_37616346", 23, real_rules_37616346_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_7934782", 24, real_rules_7934782_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_798721", 25, real_rules_798721_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_53530374", 26, real_rules_53530374_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_9076971", 27, real_rules_9076971_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_1773211", 28, real_rules_1773211_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_5983180", 29, real_rules_5983180_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_64787602", 30, real_rules_64787602_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_763679", 31, real_rules_763679_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__ && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_94150385", 32, real_rules_94150385_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __GNUC__ && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_3863713", 33, real_rules_3863713_inputs, 6, 4, real_rules_3863713_palette, real_rules_3863713_arrays},
#endif
#if defined ALL && defined __GNUC__ && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_58265432", 34, real_rules_58265432_inputs, 10, 4, real_rules_58265432_palette, real_rules_58265432_arrays},
#endif
#if defined ALL && defined __GNUC__ && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_9637091", 35, real_rules_9637091_inputs, 5, 4, real_rules_9637091_palette, real_rules_9637091_arrays},
#endif
#if defined ALL && defined __GNUC__ && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_84747537", 36, real_rules_84747537_inputs, 12, 4, real_rules_84747537_palette, real_rules_84747537_arrays},
#endif
#if defined ALL && defined __GNUC__ && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_99200811", 37, real_rules_99200811_inputs, 12, 4, real_rules_99200811_palette, real_rules_99200811_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_31026652", 38, real_rules_31026652_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_82672763", 39, real_rules_82672763_inputs, 7, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_97018945", 40, real_rules_97018945_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_28415969", 41, real_rules_28415969_inputs, 5, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_45506395", 42, real_rules_45506395_inputs, 5, 3, 0, 0},
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_2647988", 43, real_rules_2647988_inputs, 12, 3, 0, 0},
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_8421426", 44, real_rules_8421426_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_96518584", 45, real_rules_96518584_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_35962844", 46, real_rules_35962844_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_87091430", 47, real_rules_87091430_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_28237430", 48, real_rules_28237430_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_38509167", 49, real_rules_38509167_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_45844556", 50, real_rules_45844556_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_90555477", 51, real_rules_90555477_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_15824255", 52, real_rules_15824255_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_78018481", 53, real_rules_78018481_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_13293486", 54, real_rules_13293486_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_54237460", 55, real_rules_54237460_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_35548410", 56, real_rules_35548410_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_74542912", 57, real_rules_74542912_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_32793892", 58, real_rules_32793892_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_49852062", 59, real_rules_49852062_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_57783559", 60, real_rules_57783559_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_98317885", 61, real_rules_98317885_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_28840547", 62, real_rules_28840547_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_72504409", 63, real_rules_72504409_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_75669754", 64, real_rules_75669754_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_84961838", 65, real_rules_84961838_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_64409178", 66, real_rules_64409178_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_69744469", 67, real_rules_69744469_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_75106883", 68, real_rules_75106883_inputs, 12, 3, 0, 0},
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_7524033", 69, real_rules_7524033_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_91945804", 70, real_rules_91945804_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_54355980", 71, real_rules_54355980_inputs, 9, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_43625931", 72, real_rules_43625931_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_95177064", 73, real_rules_95177064_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_95672305", 74, real_rules_95672305_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_92520030", 75, real_rules_92520030_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_96096092", 76, real_rules_96096092_inputs, 10, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_15563292", 77, real_rules_15563292_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_88776863", 78, real_rules_88776863_inputs, 12, 4, 0, 0},
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_4001872", 79, real_rules_4001872_inputs, 1, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_58210013", 80, real_rules_58210013_inputs, 3, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_27059345", 81, real_rules_27059345_inputs, 10, 5, real_rules_27059345_palette, real_rules_27059345_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_65930795", 82, real_rules_65930795_inputs, 10, 5, real_rules_65930795_palette, real_rules_65930795_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_14012167", 83, real_rules_14012167_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_28581896", 84, real_rules_28581896_inputs, 12, 4, real_rules_28581896_palette, real_rules_28581896_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_29415741", 85, real_rules_29415741_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_51256697", 86, real_rules_51256697_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_56047962", 87, real_rules_56047962_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_74703200", 88, real_rules_74703200_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_14011234", 89, real_rules_14011234_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_51604302", 90, real_rules_51604302_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_55647041", 91, real_rules_55647041_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_71951575", 92, real_rules_71951575_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_8057403", 93, real_rules_8057403_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_20174510", 94, real_rules_20174510_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_3821946", 95, real_rules_3821946_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_82384184", 96, real_rules_82384184_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_92327323", 97, real_rules_92327323_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_94254996", 98, real_rules_94254996_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_99968311", 99, real_rules_99968311_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_76558882", 100, real_rules_76558882_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_4923449", 101, real_rules_4923449_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_52005938", 102, real_rules_52005938_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_57114941", 103, real_rules_57114941_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_59852817", 104, real_rules_59852817_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_66764068", 105, real_rules_66764068_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_75255851", 106, real_rules_75255851_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_30490143", 107, real_rules_30490143_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_47556773", 108, real_rules_47556773_inputs, 12, 4, 0, 0},
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_81009212", 109, real_rules_81009212_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_58926605", 110, real_rules_58926605_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_32878501", 111, real_rules_32878501_inputs, 12, 5, 0, 0},
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_38061226", 112, real_rules_38061226_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_49977887", 113, real_rules_49977887_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_50941712", 114, real_rules_50941712_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_5933142", 115, real_rules_5933142_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_62072966", 116, real_rules_62072966_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"real_rules_16646420", 117, real_rules_16646420_inputs, 11, 3, 0, 0},
#endif
#if defined ALL
    {"real_rules_36960909", 118, real_rules_36960909_inputs, 8, 3, 0, 0},
#endif
#if defined ALL
    {"real_rules_54060343", 119, real_rules_54060343_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_54391894", 120, real_rules_54391894_inputs, 12, 4, real_rules_54391894_palette, real_rules_54391894_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_68353772", 121, real_rules_68353772_inputs, 12, 4, real_rules_68353772_palette, real_rules_68353772_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_14483301", 122, real_rules_14483301_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_46785862", 123, real_rules_46785862_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_85949171", 124, real_rules_85949171_inputs, 12, 5, real_rules_85949171_palette, real_rules_85949171_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_94178812", 125, real_rules_94178812_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_35522688", 126, real_rules_35522688_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_17887201", 127, real_rules_17887201_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_741986", 128, real_rules_741986_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_8552904", 129, real_rules_8552904_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_33461042", 130, real_rules_33461042_inputs, 6, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_65771793", 131, real_rules_65771793_inputs, 5, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_77157640", 132, real_rules_77157640_inputs, 4, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_63660774", 133, real_rules_63660774_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_77630556", 134, real_rules_77630556_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_44214883", 135, real_rules_44214883_inputs, 12, 4, 0, 0},
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_84617817", 136, real_rules_84617817_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_20526982", 137, real_rules_20526982_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_25452249", 138, real_rules_25452249_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_29191488", 139, real_rules_29191488_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_43120634", 140, real_rules_43120634_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_71788899", 141, real_rules_71788899_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_16434721", 142, real_rules_16434721_inputs, 12, 5, real_rules_16434721_palette, real_rules_16434721_arrays},
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_66039451", 143, real_rules_66039451_inputs, 12, 5, real_rules_66039451_palette, real_rules_66039451_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_85010418", 144, real_rules_85010418_inputs, 12, 5, real_rules_85010418_palette, real_rules_85010418_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_64747194", 145, real_rules_64747194_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_20156694", 146, real_rules_20156694_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_66591660", 147, real_rules_66591660_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_52656797", 148, real_rules_52656797_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_71218820", 149, real_rules_71218820_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_71330443", 150, real_rules_71330443_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_8571725", 151, real_rules_8571725_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_90439207", 152, real_rules_90439207_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_44426738", 153, real_rules_44426738_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_59829960", 154, real_rules_59829960_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_82244715", 155, real_rules_82244715_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_30044732", 156, real_rules_30044732_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_75347999", 157, real_rules_75347999_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_90719013", 158, real_rules_90719013_inputs, 12, 5, 0, 0},
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_61820171", 159, real_rules_61820171_inputs, 10, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"real_rules_53573905", 160, real_rules_53573905_inputs, 12, 3, 0, 0},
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
