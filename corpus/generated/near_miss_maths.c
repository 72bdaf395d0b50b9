// near_miss_maths: floating point under -ffast-math, and in other rounding modes. Each case is one
// small function, followed by its inputs. The wanted results come from the generator's evaluator,
// and no compiler. `optstone generate` writes this file: do not edit it. Most cases are built only
// with -DALL.
//
// RUN: %cc -O0 %s -o %t -lm && %run %t
// RUN: %cc -O1 %s -o %t -lm && %run %t
// RUN: %cc -O2 %s -o %t -lm && %run %t
// RUN: %cc -O3 %s -o %t -lm && %run %t
// RUN: %cc -Os %s -o %t -lm && %run %t
// RUN: %cc -O2 -ffast-math -fchecking -DALL %s -o %t -lm && %run %t
// RUN: %cc -O2 -frounding-math -DROUNDING_MATH -fchecking -DALL %s -o %t -lm && %run %t
// RUN: %cc -O2 -ffast-math -fverify-intermediate-code -DALL %s -o %t -lm && %run %t
// RUN: %cc -O2 -frounding-math -DROUNDING_MATH -fverify-intermediate-code -DALL %s -o %t -lm && %run %t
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
#define STORE(type, to, value) memcpy(to, (type[1]){value}, sizeof(type))
static double Real(uint64_t at) {
  static const double reals[] = {0.0, -0.0, 0.5, -0.5, 1.0, -1.0, 1.5, -1.5, 2.0, -2.0, 2.5, -2.5, 3.0, -3.0, 128.0, -128.0, 4.0, 9.0, 127.0, 255.0, 256.0, 65536.0, 16777216.0, 2147483648.0, -2147483648.0, 4294967296.0, 9.223372036854776e+18, (double)INFINITY, (double)-INFINITY, (double)NAN};
  return reals[at];
}
#define HIDDEN(type, constraint, value)                                                            \
  __extension__({                                                                                  \
    type hidden = value;                                                                           \
    __asm__("" : constraint(hidden));                                                              \
    hidden;                                                                                        \
  })
#define COMPLEX(type, re, im) \
  ({ _Complex type z_; __real__ z_ = (re); __imag__ z_ = (im); z_; })
// The call is hidden, since gcc moves arithmetic across fesetround even with -frounding-math.
#include <fenv.h>
#define ROUNDING(mode, function, ...) ({ \
  __typeof__(function) *volatile hidden_ = function; \
  fesetround(mode); \
  volatile __typeof__(function(__VA_ARGS__)) got_ = hidden_(__VA_ARGS__); \
  fesetround(FE_TONEAREST); \
  got_; })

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

typedef double doublex2 __attribute__((vector_size(16)));
float a48_float[48];
int64_t b48_i64[48];
int64_t c48_i64[48];
double d65_double[65];
double o2_double[2];
double o4_double[4];
double r_double;

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
// From the sketch constant_narrowed.
NOINLINE float directed_rules_30178046(float x) {
  double wide = 0xd333333333333p-50;
  float narrow = wide;
  return fmaxf(narrow, x);
}
static float directed_rules_30178046_argument0[] = {0x800001p-36f, INFINITY, -0xd33333p-22f, -0.0f, 0.0f, -INFINITY, -0.5f, -1.0f, 3.0f, 1.0f, -0x9a5503p-27f, -3.0f};
static const uint64_t directed_rules_30178046_inputs[] = {
    0x400a666660000000, 0, 0,
    0x7ff0000000000000, 0, 1,
    0x400a666660000000, 0, 2,
    0x400a666660000000, 0, 3,
    0x400a666660000000, 0, 4,
    0x400a666660000000, 0, 5,
    0x400a666660000000, 0, 6,
    0x400a666660000000, 0, 7,
    0x400a666660000000, 0, 8,
    0x400a666660000000, 0, 9,
    0x400a666660000000, 0, 10,
    0x400a666660000000, 0, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
// From the sketch constant_narrowed.
NOINLINE float directed_rules_46097476(float x) {
  double wide = 0.5;
  float narrow = wide;
  return narrow;
}
static float directed_rules_46097476_argument0[] = {0xffffffp-25f, -0.5f, 0xffffffp-23f, 16777216.0f, 0.5f, -0.0f, -0x599999p-23f, 0.0f, 0x2aaaabp-23f, -0.5f, INFINITY, NAN};
static const uint64_t directed_rules_46097476_inputs[] = {
    0x3fe0000000000000, 0, 0,
    0x3fe0000000000000, 0, 1,
    0x3fe0000000000000, 0, 2,
    0x3fe0000000000000, 0, 3,
    0x3fe0000000000000, 0, 4,
    0x3fe0000000000000, 0, 5,
    0x3fe0000000000000, 0, 6,
    0x3fe0000000000000, 0, 7,
    0x3fe0000000000000, 0, 8,
    0x3fe0000000000000, 0, 9,
    0x3fe0000000000000, 0, 10,
    0x3fe0000000000000, 0, 11,
};
#endif

#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
// From the sketch constants_converted.
NOINLINE float directed_rules_11315231(float x) {
  int32_t value = 0x1000001;
  float made = value;
  return x > 1 ? x : made;
}
static float directed_rules_11315231_argument0[] = {-2.0f, INFINITY, 128.0f, 0.0f, -INFINITY, -0.0f, NAN, 64.5f, 258.0f, 255.0f, 0x803001p-24f, 33554432.0f};
static const uint64_t directed_rules_11315231_inputs[] = {
    0x4170000020000000, 0, 0,
    0x7ff0000000000000, 0, 1,
    0x4060000000000000, 0, 2,
    0x4170000020000000, 0, 3,
    0x4170000020000000, 0, 4,
    0x4170000020000000, 0, 5,
    0x4170000020000000, 0, 6,
    0x4050200000000000, 0, 7,
    0x4070200000000000, 0, 8,
    0x406fe00000000000, 0, 9,
    0x4170000020000000, 0, 10,
    0x4180000000000000, 0, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
// From the sketch constants_converted.
NOINLINE float directed_rules_5506053(float x) {
  int32_t value = 0x1000001;
  float made = value;
  int32_t t = x > 1;
  float t2 = 0;
  if (t) {
    t2 = x;
  } else {
    t2 = made;
  }
  return t2;
}
static float directed_rules_5506053_argument0[] = {1.0f, INFINITY, -3.0f, -0.0f, NAN, 0.0f, -INFINITY, 16777216.0f, 16777215.0f, 0.5f, -10.0f, 10.0f};
static const uint64_t directed_rules_5506053_inputs[] = {
    0x4170000020000000, 0, 0,
    0x7ff0000000000000, 0, 1,
    0x4170000020000000, 0, 2,
    0x4170000020000000, 0, 3,
    0x4170000020000000, 0, 4,
    0x4170000020000000, 0, 5,
    0x4170000020000000, 0, 6,
    0x4170000000000000, 0, 7,
    0x416fffffe0000000, 0, 8,
    0x4170000020000000, 0, 9,
    0x4170000020000000, 0, 10,
    0x4024000000000000, 0, 11,
};
#endif

#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
// From the sketch constants_converted.
NOINLINE float directed_rules_9450982(float x) {
  uint64_t value = -4;
  float made = value;
  int32_t t = x > 1;
  float t2 = 0;
  if (t) {
    t2 = x;
  } else {
    t2 = made;
  }
  return t2;
}
static float directed_rules_9450982_argument0[] = {-65504.0f, INFINITY, 4.0f, -0.0f, -INFINITY, 0.0f, NAN, -0.5f, 128.0f, -128.0f, 0x7fffffp104f, -0x7fffffp105f};
static const uint64_t directed_rules_9450982_inputs[] = {
    0x43efffffe0000000, 0, 0,
    0x7ff0000000000000, 0, 1,
    0x4010000000000000, 0, 2,
    0x43efffffe0000000, 0, 3,
    0x43efffffe0000000, 0, 4,
    0x43efffffe0000000, 0, 5,
    0x43efffffe0000000, 0, 6,
    0x43efffffe0000000, 0, 7,
    0x4060000000000000, 0, 8,
    0x43efffffe0000000, 0, 9,
    0x47dfffffc0000000, 0, 10,
    0x43efffffe0000000, 0, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
// From the sketch constants_left_unfolded.
NOINLINE double directed_rules_61240442(double x) {
  double a = 10;
  double b = 10;
  double made = sqrt(fabs(a));
  return x > 1 ? x : made;
}
static double directed_rules_61240442_argument0[] = {0.0, (double)INFINITY, 20.0, -10.0, (double)NAN, -0.0, (double)-INFINITY, 2.5, 0x1p537, 0x19249249249249p-52, -3.0, 3.0};
static const uint64_t directed_rules_61240442_inputs[] = {
    0x40094c583ada5b52, 0, 0,
    0x7ff0000000000000, 0, 1,
    0x4034000000000000, 0, 2,
    0x40094c583ada5b52, 0, 3,
    0x40094c583ada5b52, 0, 4,
    0x40094c583ada5b52, 0, 5,
    0x40094c583ada5b52, 0, 6,
    0x4004000000000000, 0, 7,
    0x6180000000000000, 0, 8,
    0x3ff9249249249249, 0, 9,
    0x40094c583ada5b52, 0, 10,
    0x4008000000000000, 0, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
// From the sketch fused_and_negated.
NOINLINE double directed_rules_15589601(double x, double y, double z) {
  double made = __builtin_fma(-x, y, -z);
  return made;
}
static double directed_rules_15589601_argument0[] = {0x81fdbe4bf77a3p-55, -0.0, 0.0, (double)-INFINITY, (double)INFINITY, (double)NAN, -0x81fdbe4bf77a3p-54, 0.0, 0x1f828426111241p-50, 0xfc14213088921p-49, 0x103fb7c97eef45p-55, 1.0};
static double directed_rules_15589601_argument1[] = {1.00048828125, -0x81fdbe4bf77a3p-54, (double)-INFINITY, -2.5, (double)-INFINITY, (double)NAN, 0.0, 0.5, 0x1f828426111241p-50, -0.0, (double)INFINITY, 0x103fb7c97eef45p-55};
static double directed_rules_15589601_argument2[] = {-2.5, 0x103fb7c97eef45p-55, -0.0, 0.0, 0x40fedf25fbbd1p-52, 1.0, 0x1p-1074, -0.0, (double)NAN, 0xfc14213088921p-49, 0x103fb7c97eef45p-55, 0xfc14213088921p-49};
static const uint64_t directed_rules_15589601_inputs[] = {
    0x40037df201fc3f07, 0, 0, 0, 0,
    0xbfc03fb7c97eef45, 0, 1, 1, 1,
    1, 0, 2, 2, 2,
    0xfff0000000000000, 0, 3, 3, 3,
    0x7ff0000000000000, 0, 4, 4, 4,
    1, 0, 5, 5, 5,
    0x8000000000000001, 0, 6, 6, 6,
    0, 0, 7, 7, 7,
    1, 0, 8, 8, 8,
    0xc01f828426111242, 0, 9, 9, 9,
    0xfff0000000000000, 0, 10, 10, 10,
    0xc0200240f22e84de, 0, 11, 11, 11,
};
#endif

#if defined ALL
// From the sketch integer_converted.
NOINLINE float directed_rules_62725332(uint64_t n) {
  return n & 1;
}
static const uint64_t directed_rules_62725332_inputs[] = {
    0x3ff0000000000000, 0, 1,
    0, 0, 0x200000,
    0, 0, -2,
    0x3ff0000000000000, 0, 5,
    0x3ff0000000000000, 0, -1,
    0, 0, 0,
    0, 0, 0x8000000000000000,
    0x3ff0000000000000, 0, 0x7fffffffffffffff,
    0x3ff0000000000000, 0, 0xffffffffffe00001,
    0, 0, 2,
    0x3ff0000000000000, 0, 3,
    0, 0, 8,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
// From the sketch negated_conversion.
NOINLINE float directed_rules_26206445(float x, float y) {
  float t = -x;
  return (float)t;
}
static float directed_rules_26206445_argument0[] = {67108872.0f, -33554436.0f, NAN, -0.0f, -INFINITY, INFINITY, 0.0f, 1.5f, 16777218.0f, 67108860.0f, -33554432.0f, 3.0f};
static float directed_rules_26206445_argument1[] = {33554432.0f, -3.0f, -1.5f, -0.0f, -INFINITY, -0.0f, -0.0f, 128.0f, -33554432.0f, 33554432.0f, 3.0f, 2.0f};
static const uint64_t directed_rules_26206445_inputs[] = {
    0xc190000020000000, 0, 0, 0,
    0x4180000020000000, 0, 1, 1,
    1, 0, 2, 2,
    0, 0, 3, 3,
    0x7ff0000000000000, 0, 4, 4,
    0xfff0000000000000, 0, 5, 5,
    0x8000000000000000, 0, 6, 6,
    0xbff8000000000000, 0, 7, 7,
    0xc170000020000000, 0, 8, 8,
    0xc18fffffe0000000, 0, 9, 9,
    0x4180000000000000, 0, 10, 10,
    0xc008000000000000, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
// From the sketch negated_conversion.
NOINLINE float directed_rules_65175895(double x, double y) {
  return fabsf((float)x);
}
static double directed_rules_65175895_argument0[] = {0x64aea8ef787c7p-61, -0.0, (double)NAN, (double)INFINITY, -1.0, (double)-INFINITY, 0.0, 65536.0, 1.0, 2.5, 2147483648.0, -10.0};
static double directed_rules_65175895_argument1[] = {10.0, (double)INFINITY, -0.0, 0.0, 256.0, 256.0, 0xb333333333333p-53, -10.0, 10.0, 0x8000000000001p-1074, 10.0, 0xb333333333333p-53};
static const uint64_t directed_rules_65175895_inputs[] = {
    0x3f492baa20000000, 0, 0, 0,
    0, 0, 1, 1,
    1, 0, 2, 2,
    0x7ff0000000000000, 0, 3, 3,
    0x3ff0000000000000, 0, 4, 4,
    0x7ff0000000000000, 0, 5, 5,
    0, 0, 6, 6,
    0x40f0000000000000, 0, 7, 7,
    0x3ff0000000000000, 0, 8, 8,
    0x4004000000000000, 0, 9, 9,
    0x41e0000000000000, 0, 10, 10,
    0x4024000000000000, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__)) && (defined __clang__ || __GNUC__ >= 12)
// From the sketch negated_lanes.
NOINLINE int32_t directed_rules_1921965(double x, double y) {
  doublex2 v = {x, y};
  doublex2 made = v * ((doublex2){0, 0});
  STORE(doublex2, o4_double, -made);
  return 0;
}
static double directed_rules_1921965_argument0[] = {1.0, -0x1p-1074, 0.0, (double)-INFINITY, -0.0, (double)NAN, (double)-INFINITY, -0.0, (double)INFINITY, 0x1p-1074, 2.5, -0.0};
static double directed_rules_1921965_argument1[] = {0x1fffffffffffffp-53, -0.5, -0.0, 0.0, (double)NAN, -0.0, (double)-INFINITY, (double)INFINITY, 0xffffffp104, 0xffffffp105, 65535.0, 0x1fffffe0000001p75};
static const uint64_t directed_rules_1921965_inputs[] = {
    0xaed2f0cbc1200000, 57, 0, 0,
    0x891aa20ebf780000, 86, 1, 1,
    0x515e4f6c92d80000, 121, 2, 2,
    0x1616d3eb8b558879, 121, 3, 3,
    0x5e5b7b539540a347, 204, 4, 4,
    0xd32eafc067b58879, 151, 5, 5,
    0x3f60f79455a2ebc0, 151, 6, 6,
    0xeb8617f9ecdd6347, 128, 7, 7,
    0x1616d3eb8b558879, 115, 8, 8,
    0xc855011012d80000, 121, 9, 9,
    0xfc638e886f380000, 151, 10, 10,
    0x691fe52327534000, 204, 11, 11,
};
static const uint64_t directed_rules_1921965_palette[] = {6, 0x80000000, 0, -1, -1, 6, 5, 0x7fffffff};
static const struct Array directed_rules_1921965_arrays[] = {{o4_double, 4, DOUBLE, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__)) && (defined __clang__ || __GNUC__ >= 12)
// From the sketch negated_lanes.
NOINLINE int32_t directed_rules_57922609(double x, double y) {
  doublex2 v = {x, y};
  doublex2 made = v + ((doublex2){-3, -3});
  STORE(doublex2, o4_double, -made);
  return 0;
}
static double directed_rules_57922609_argument0[] = {-2.0, 16777216.0, -0.0, 0.0, (double)INFINITY, 0.0, -1.5, -0.0, -0xba03f62fa7e2dp-47, -3.0, -128.0, 256.0};
static double directed_rules_57922609_argument1[] = {0x16666666666667p-53, -0x17407ec5f4fc5bp-48, (double)INFINITY, -0.0, 0.0, (double)-INFINITY, 2.0, 2.5, 128.0, -0x1fffffffffffffp-65, 0x1bb90f64f3e351p-47, 4.0};
static const uint64_t directed_rules_57922609_inputs[] = {
    0xc0ef12cf70fe0000, 66, 0, 0,
    0x4d568e7153cbf4ca, 151, 1, 1,
    0x1595eb9c85260000, 66, 2, 2,
    0xe8d00255bce80000, 142, 3, 3,
    0xf4d8cc1ad6e80000, 239, 4, 4,
    0xfa9724fc7f00c000, 223, 5, 5,
    0x19f368fbc2fa0000, 142, 6, 6,
    0x73dcc46d5f280000, 239, 7, 7,
    0x529eaf80f0118d04, 223, 8, 8,
    0xda6318f69f27dc80, 94, 9, 9,
    0x415e41f35ebe4a12, 132, 10, 10,
    0xf246a1109824a000, 140, 11, 11,
};
static const uint64_t directed_rules_57922609_palette[] = {-1, 183, -4, 0x3998e116, 3, 0, -2, 0xdc663f17};
static const struct Array directed_rules_57922609_arrays[] = {{o4_double, 4, DOUBLE, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
// From the sketch negated_product_in_a_sum.
NOINLINE float directed_rules_3352113(float x, float y, float z) {
  float t = -x;
  float t2 = t * y;
  float product = t2;
  return product + z;
}
static float directed_rules_3352113_argument0[] = {0.0f, -INFINITY, 0xffffffp-24f, NAN, -0x1p127f, -0.0f, 0.0f, INFINITY, -0.5f, 129.0f, 129.0f, 0.0f};
static float directed_rules_3352113_argument1[] = {-0.0f, -INFINITY, 1.0f, 0x1p127f, 0xffffffp103f, 0x1p126f, 0.0f, INFINITY, 0.0f, -2.5f, NAN, 0x1p127f};
static const uint64_t directed_rules_3352113_inputs[] = {
    0x3ff0000000000000, 0, 0, 0, 4,
    0xfff0000000000000, 0, 1, 1, 1,
    0xbfefffffe0000000, 0, 2, 2, 0,
    1, 0, 3, 3, 4,
    0x47efffffe0000000, 0, 4, 4, 4,
    0x8000000000000000, 0, 5, 5, 1,
    0x3ff0000000000000, 0, 6, 6, 4,
    0xfff0000000000000, 0, 7, 7, 1,
    0, 0, 8, 8, 0,
    0x4074380000000000, 0, 9, 9, 4,
    1, 0, 10, 10, 4,
    0x8000000000000000, 0, 11, 11, 0,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
// From the sketch negated_product_in_a_sum.
NOINLINE float directed_rules_90751623(float x, float y, float z) {
  float product = -x * y;
  return product + z;
}
static float directed_rules_90751623_argument0[] = {0.0f, 3.0f, -0.0f, -INFINITY, 0x355d7dp-24f, 3.0f, 0x355d7dp-24f, NAN, 0.5f, -0.0f, 1.0f, 3.0f};
static float directed_rules_90751623_argument1[] = {-0.0f, -0.5f, -INFINITY, 1.5f, 0.0f, INFINITY, 0xaaaaabp-24f, NAN, -0.0f, -0.0f, 2.5f, 0xaaaaabp-24f};
static const uint64_t directed_rules_90751623_inputs[] = {
    0, 0, 0, 0, 0,
    0x3ff8000000000000, 0, 1, 1, 1,
    1, 0, 2, 2, 4,
    0x7ff0000000000000, 0, 3, 3, 4,
    0x8000000000000000, 0, 4, 4, 0,
    0xfff0000000000000, 0, 5, 5, 0,
    0xbfc1c9d460000000, 0, 6, 6, 0,
    1, 0, 7, 7, 4,
    0x8000000000000000, 0, 8, 8, 1,
    0x3ff0000000000000, 0, 9, 9, 4,
    0xc004000000000000, 0, 10, 10, 0,
    0xc000000020000000, 0, 11, 11, 0,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
// From the sketch negated_quotient.
NOINLINE double directed_rules_2663529(double x, double y) {
  double made = x / (double)-3;
  return -made;
}
static double directed_rules_2663529_argument0[] = {-0x17ffffffffffffp-52, 0x4000000000001p-1074, -0.0, 0.0, (double)INFINITY, (double)-INFINITY, -0x15555555555555p-54, 2.5, 0xfffffffffffffp971, 0x1p64, -0x17ffffffffffffp-51, 127.0};
static double directed_rules_2663529_argument1[] = {1.5, 2.0, -0.0, 1.5, (double)NAN, (double)INFINITY, 0x1fffffffffffffp971, 16777217.0, 0xbd5a7ef785079p-58, 2.5, 0x1fffffffffffffp971, -0xfffffffffffffp-1074};
static const uint64_t directed_rules_2663529_inputs[] = {
    0xbfdfffffffffffff, 0, 0, 0,
    0x1555555555555, 0, 1, 1,
    0x8000000000000000, 0, 2, 2,
    0, 0, 3, 3,
    0x7ff0000000000000, 0, 4, 4,
    0xfff0000000000000, 0, 5, 5,
    0xbfbc71c71c71c71c, 0, 6, 6,
    0x3feaaaaaaaaaaaaa, 0, 7, 7,
    0x7fc5555555555554, 0, 8, 8,
    0x43d5555555555555, 0, 9, 9,
    0xbfefffffffffffff, 0, 10, 10,
    0x40452aaaaaaaaaaa, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
// From the sketch negated_quotient.
NOINLINE float directed_rules_9161832(float x, float y) {
  float t = -x / y;
  float made = t;
  return -made;
}
static float directed_rules_9161832_argument0[] = {3.0f, NAN, -0x1p64f, -0.0f, 0xaaaaabp-25f, -0x1p64f, 0.0f, -0.0f, 4.0f, -3.0f, -0x1p64f, 0xaaaaabp-24f};
static float directed_rules_9161832_argument1[] = {0xaaaaabp-25f, NAN, -INFINITY, INFINITY, -0xaaaaabp-25f, 0.0f, 0xaaaaabp-24f, -0.0f, 0xaaaaabp-24f, 1.0f, -0xaaaaabp-25f, 2.5f};
static const uint64_t directed_rules_9161832_inputs[] = {
    0x4021ffffe0000000, 0, 0, 0,
    1, 0, 1, 1,
    0, 0, 2, 2,
    0x8000000000000000, 0, 3, 3,
    0xbff0000000000000, 0, 4, 4,
    0xfff0000000000000, 0, 5, 5,
    0, 0, 6, 6,
    1, 0, 7, 7,
    0x4017ffffe0000000, 0, 8, 8,
    0xc008000000000000, 0, 9, 9,
    0x4407ffffe0000000, 0, 10, 10,
    0x3fd1111100000000, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
// From the sketch negated_result.
NOINLINE float directed_rules_29044921(float x, float y) {
  float made = x * (float)-3;
  return -made;
}
static float directed_rules_29044921_argument0[] = {-3.0f, 1.0f, INFINITY, NAN, -INFINITY, 0.0f, -0.0f, -0x83126fp-33f, 2147483904.0f, -128.0f, 0xc00001p-22f, 2.5f};
static float directed_rules_29044921_argument1[] = {-3.0f, -3.0f, -3.0f, -3.0f, INFINITY, 3.0f, 0.0f, 3.0f, 0x418937p-31f, -3.0f, 0x83126fp-33f, -3.0f};
static const uint64_t directed_rules_29044921_inputs[] = {
    0xc022000000000000, 0, 0, 0,
    0x4008000000000000, 0, 1, 1,
    0x7ff0000000000000, 0, 2, 2,
    1, 0, 3, 3,
    0xfff0000000000000, 0, 4, 4,
    0, 0, 5, 5,
    0x8000000000000000, 0, 6, 6,
    0xbf689374e0000000, 0, 7, 7,
    0x41f8000020000000, 0, 8, 8,
    0xc078000000000000, 0, 9, 9,
    0x4022000000000000, 0, 10, 10,
    0x401e000000000000, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
// From the sketch negated_result.
NOINLINE float directed_rules_5275195(float x, float y) {
  float made = x * (float)-3;
  return made * -1;
}
static float directed_rules_5275195_argument0[] = {-3.0f, 1.0f, NAN, 0.0f, INFINITY, -0.0f, -INFINITY, -1.0f, 0xffffffp-99f, -0xffffffp-24f, 128.0f, -1.0f};
static float directed_rules_5275195_argument1[] = {0xc92491p-22f, -3.0f, -0.0f, NAN, 0.0f, INFINITY, INFINITY, 3.0f, -0x800003p-23f, 0x83126fp-33f, 0x83127p-30f, 1.0f};
static const uint64_t directed_rules_5275195_inputs[] = {
    0xc022000000000000, 0, 0, 0,
    0x4008000000000000, 0, 1, 1,
    1, 0, 2, 2,
    0, 0, 3, 3,
    0x7ff0000000000000, 0, 4, 4,
    0x8000000000000000, 0, 5, 5,
    0xfff0000000000000, 0, 6, 6,
    0xc008000000000000, 0, 7, 7,
    0x3b57ffffe0000000, 0, 8, 8,
    0xc008000000000000, 0, 9, 9,
    0x4078000000000000, 0, 10, 10,
    0xc008000000000000, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
// From the sketch negated_result.
NOINLINE float directed_rules_6686212(float x, float y) {
  float t = -x;
  float t2 = t * (float)-0xb333333333333p-52;
  float made = t2;
  return made * -1;
}
static float directed_rules_6686212_argument0[] = {0xaf9501p-30f, -0x2ccccdp-23f, -0.0f, 0.0f, INFINITY, NAN, -INFINITY, 0x800001p-23f, 0xffffffp-24f, -0xba9fffp-17f, -2.0f, -1.5f};
static float directed_rules_6686212_argument1[] = {4194303.75f, -0xb33333p-24f, 0xaf9501p-30f, 4194303.75f, -0xb33333p-25f, NAN, NAN, -93.3125f, -0xb33333p-25f, 32768.49609375f, -0.5f, 3.0f};
static const uint64_t directed_rules_6686212_inputs[] = {
    0xbf7eba1380000000, 0, 0, 0,
    0x3fcf5c2940000000, 0, 1, 1,
    0, 0, 2, 2,
    0x8000000000000000, 0, 3, 3,
    0xfff0000000000000, 0, 4, 4,
    1, 0, 5, 5,
    0x7ff0000000000000, 0, 6, 6,
    0xbfe66666a0000000, 0, 7, 7,
    0xbfe6666660000000, 0, 8, 8,
    0x4050546680000000, 0, 9, 9,
    0x3ff6666680000000, 0, 10, 10,
    0x3ff0cccce0000000, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
// From the sketch negated_result.
NOINLINE float directed_rules_71168771(float x, float y) {
  float t = -x;
  float t2 = t * (float)-0xb333333333333p-52;
  float made = t2;
  return made;
}
static float directed_rules_71168771_argument0[] = {0xaf9501p-30f, -0xb33333p-24f, -0.0f, 0.0f, INFINITY, NAN, -INFINITY, -0xb33333p-24f, -0x2ccccdp-23f, -0xba9fffp-17f, -2.0f, 3.0f};
static float directed_rules_71168771_argument1[] = {4194303.75f, -93.3125f, 0xaf9501p-30f, 4194303.75f, -0xb33333p-25f, NAN, NAN, -0xb33333p-25f, -0xb33333p-24f, 32768.49609375f, 0xb33333p-24f, 1.0f};
static const uint64_t directed_rules_71168771_inputs[] = {
    0x3f7eba1380000000, 0, 0, 0,
    0xbfdf5c2920000000, 0, 1, 1,
    0x8000000000000000, 0, 2, 2,
    0, 0, 3, 3,
    0x7ff0000000000000, 0, 4, 4,
    1, 0, 5, 5,
    0xfff0000000000000, 0, 6, 6,
    0xbfdf5c2920000000, 0, 7, 7,
    0xbfcf5c2940000000, 0, 8, 8,
    0xc050546680000000, 0, 9, 9,
    0xbff6666680000000, 0, 10, 10,
    0x4000cccce0000000, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
// From the sketch negated_result.
NOINLINE double directed_rules_95958191(double x, double y) {
  double t = -y;
  double t2 = x * t;
  double made = t2;
  return -made;
}
static double directed_rules_95958191_argument0[] = {0.0, (double)-INFINITY, 0x19249249249249p-52, (double)NAN, 1.0, 0.0, (double)-INFINITY, 10.0, -1.5, (double)INFINITY, -0.0, 0xccccccccccccdp-55};
static double directed_rules_95958191_argument1[] = {0.0, (double)-INFINITY, 10.0, -0.0, -3.0, -0.0, 0.5, (double)NAN, -10.0, 10.0, -3.0, 10.0};
static const uint64_t directed_rules_95958191_inputs[] = {
    0, 0, 0, 0,
    0x7ff0000000000000, 0, 1, 1,
    0x402f6db6db6db6db, 0, 2, 2,
    1, 0, 3, 3,
    0xc008000000000000, 0, 4, 4,
    0x8000000000000000, 0, 5, 5,
    0xfff0000000000000, 0, 6, 6,
    1, 0, 7, 7,
    0x402e000000000000, 0, 8, 8,
    0x7ff0000000000000, 0, 9, 9,
    0, 0, 10, 10,
    0x3ff0000000000000, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
// From the sketch negated_result_as_one_expression.
NOINLINE float directed_rules_73466495(float x, float y, float z) {
  return -(-x / x);
}
static float directed_rules_73466495_argument0[] = {256.0f, INFINITY, -10.0f, NAN, -0.0f, -INFINITY, 0.0f, 0.00390625f, 1.5f, 256.0f, 1.5f, 0x800001p-16f};
static float directed_rules_73466495_argument1[] = {0x7fffffp105f, 0.0f, 256.0f, -INFINITY, 0.0f, 0.0f, 1.5f, -0.5f, 256.0f, -0.5f, 0x800001p-14f, 0x800001p-16f};
static float directed_rules_73466495_argument2[] = {-128.0f, 0xa00001p-21f, 0xdab6f3p-22f, -0.0f, 256.0f, 0.0f, -0xffffffp-24f, -256.0f, 0xffffffp-15f, 0x800001p-14f, -0xffffffp-24f, -3.0f};
static const uint64_t directed_rules_73466495_inputs[] = {
    0x3ff0000000000000, 0, 0, 0, 0,
    1, 0, 1, 1, 1,
    0x3ff0000000000000, 0, 2, 2, 2,
    1, 0, 3, 3, 3,
    1, 0, 4, 4, 4,
    1, 0, 5, 5, 5,
    1, 0, 6, 6, 6,
    0x3ff0000000000000, 0, 7, 7, 7,
    0x3ff0000000000000, 0, 8, 8, 8,
    0x3ff0000000000000, 0, 9, 9, 9,
    0x3ff0000000000000, 0, 10, 10, 10,
    0x3ff0000000000000, 0, 11, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
// From the sketch negation_narrowed_and_negated.
NOINLINE float directed_rules_3483224(double x) {
  double minus = x * -3;
  float narrow = minus;
  return -narrow;
}
static double directed_rules_3483224_argument0[] = {3.0, -0x1p-75, (double)INFINITY, 0.0, (double)NAN, -0.0, -1.5, 3.0, -0x17ffffffffffffp-51, 6.0, 1.5, -2.5};
static const uint64_t directed_rules_3483224_inputs[] = {
    0x4022000000000000, 0, 0,
    0xbb58000000000000, 0, 1,
    0x7ff0000000000000, 0, 2,
    0, 0, 3,
    1, 0, 4,
    0x8000000000000000, 0, 5,
    0xc012000000000000, 0, 6,
    0x4022000000000000, 0, 7,
    0xc021ffffe0000000, 0, 8,
    0x4032000000000000, 0, 9,
    0x4012000000000000, 0, 10,
    0xc01e000000000000, 0, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
// From the sketch negation_narrowed_and_negated.
NOINLINE float directed_rules_6726340(double x) {
  double minus = -x;
  float narrow = minus;
  return -narrow;
}
static double directed_rules_6726340_argument0[] = {-0.0, 0.5, -2.0, 0.0, (double)NAN, (double)INFINITY, (double)-INFINITY, 0x1e85b46a376957p-48, 0xf42da351bb4abp-47, 0x1e85b46a376957p-47, -0xfffffffffffffp-1074, 0x1e85b46a376957p-49};
static const uint64_t directed_rules_6726340_inputs[] = {
    0x8000000000000000, 0, 0,
    0x3fe0000000000000, 0, 1,
    0xc000000000000000, 0, 2,
    0, 0, 3,
    1, 0, 4,
    0x7ff0000000000000, 0, 5,
    0xfff0000000000000, 0, 6,
    0x403e85b460000000, 0, 7,
    0x403e85b460000000, 0, 8,
    0x404e85b460000000, 0, 9,
    0xb6a0000000000000, 0, 10,
    0x402e85b460000000, 0, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
// From the sketch product_of_a_negation_taken_away.
NOINLINE double directed_rules_30626611(double x, double y) {
  double minus = -x;
  double product = minus * y;
  double z = y;
  return product + z;
}
static double directed_rules_30626611_argument0[] = {0.0, 0xb333333333333p-52, -0xb333333333333p-52, -0.0, (double)-INFINITY, (double)INFINITY, 0.5, 0x16db6db6db6db7p-52, (double)-INFINITY, -0.0, 0x13ffffffffffffp-49, 0xb333333333333p-53};
static double directed_rules_30626611_argument1[] = {0.0, (double)-INFINITY, -0xb333333333333p-52, 0.5, (double)NAN, -2147483648.0, (double)INFINITY, -2147483648.0, -0.0, 0.0, 0.0, 0xb333333333333p-52};
static const uint64_t directed_rules_30626611_inputs[] = {
    0, 0, 0, 0,
    1, 0, 1, 1,
    0xbff30a3d70a3d709, 0, 2, 2,
    0x3fe0000000000000, 0, 3, 3,
    1, 0, 4, 4,
    0x7ff0000000000000, 0, 5, 5,
    1, 0, 6, 6,
    0x41cb6db6db6db6dc, 0, 7, 7,
    1, 0, 8, 8,
    0, 0, 9, 9,
    0, 0, 10, 10,
    0x3fdd1eb851eb851f, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
// From the sketch rounded_to_whole.
NOINLINE float directed_rules_43868195(float x) {
  float v = x;
  float whole = floorf(v);
  float t = -whole;
  return t;
}
static float directed_rules_43868195_argument0[] = {65537.0f, -2.5f, 0.0f, -0.0f, -INFINITY, INFINITY, NAN, 2.5f, 256.0f, 0x800001p-15f, 0xffffffp-16f, 8388611.0f};
static const uint64_t directed_rules_43868195_inputs[] = {
    0xc0f0001000000000, 0, 0,
    0x4008000000000000, 0, 1,
    0x8000000000000000, 0, 2,
    0, 0, 3,
    0x7ff0000000000000, 0, 4,
    0xfff0000000000000, 0, 5,
    1, 0, 6,
    0xc000000000000000, 0, 7,
    0xc070000000000000, 0, 8,
    0xc070000000000000, 0, 9,
    0xc06fe00000000000, 0, 10,
    0xc160000060000000, 0, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
// From the sketch size_of_a_result.
NOINLINE double directed_rules_95123404(double x, double y) {
  return -x * -y;
}
static double directed_rules_95123404_argument0[] = {8388608.0, -0.0, (double)NAN, -10.0, (double)INFINITY, 8388608.0, 0.0, (double)-INFINITY, 0x10000000000001p-29, -0.0, 8388608.0, 0x1ffffff0000001p-27};
static double directed_rules_95123404_argument1[] = {8388608.0, -0.0, 0.0, -10.0, (double)NAN, (double)INFINITY, 0.0, 0.0, -10.0, 2.5, 0x1p63, 8388608.0};
static const uint64_t directed_rules_95123404_inputs[] = {
    0x42d0000000000000, 0, 0, 0,
    0, 0, 1, 1,
    1, 0, 2, 2,
    0x4059000000000000, 0, 3, 3,
    1, 0, 4, 4,
    0x7ff0000000000000, 0, 5, 5,
    0, 0, 6, 6,
    1, 0, 7, 7,
    0xc194000000000001, 0, 8, 8,
    0x8000000000000000, 0, 9, 9,
    0x4550000000000000, 0, 10, 10,
    0x42fffffff0000001, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
// From the sketch value_minus_itself.
NOINLINE float directed_rules_52656797(float x, int16_t n) {
  return fabsf(x) + -fabsf(x);
}
static float directed_rules_52656797_argument0[] = {0x924925p-26f, -INFINITY, NAN, -8388607.0f, INFINITY, 16777215.0f, -2.5f, -0x8210dfp-22f, 3.0f, 0xe00001p-21f, -8388607.5f, 0xb33333p-24f};
static const uint64_t directed_rules_52656797_inputs[] = {
    0x8000000000000000, 0, 0, -25187,
    1, 0, 1, -25187,
    1, 0, 2, 10,
    0x8000000000000000, 0, 3, 2,
    1, 0, 4, -32767,
    0x8000000000000000, 0, 5, -32767,
    0x8000000000000000, 0, 6, 10,
    0x8000000000000000, 0, 7, 8,
    0x8000000000000000, 0, 8, -32768,
    0x8000000000000000, 0, 9, 9930,
    0x8000000000000000, 0, 10, -32768,
    0x8000000000000000, 0, 11, 8,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
// From the sketch zero_added.
NOINLINE double directed_rules_28858367(double x) {
  double first = -0.0;
  double second = -0.0;
  double t = x + first;
  double once = t;
  return once;
}
static const uint64_t directed_rules_28858367_inputs[] = {
    0, 0, 0,
    0x8000000000000000, 0, 1,
    0xbfe0000000000000, 0, 3,
    0x3fe0000000000000, 0, 2,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
// From the sketch zero_added.
NOINLINE float directed_rules_596294(float x) {
  float first = -0.0;
  float second = 0.0;
  float once = x + first;
  return once - second;
}
static const uint64_t directed_rules_596294_inputs[] = {
    0x8000000000000000, 0, 1,
    0xbfe0000000000000, 0, 3,
    0x3fe0000000000000, 0, 2,
    0x8000000000000000, 0, 0,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
// From the sketch zero_added.
NOINLINE double directed_rules_9616464(double x) {
  double first = -0.0;
  double second = -0.0;
  double once = x - first;
  return once + second;
}
static const uint64_t directed_rules_9616464_inputs[] = {
    0x8000000000000000, 0, 1,
    0x8000000000000000, 0, 0,
    0xbfe0000000000000, 0, 3,
    0x3fe0000000000000, 0, 2,
};
#endif

NOINLINE int32_t fast_math_1273035(float *restrict p, int64_t *restrict p2, int64_t *restrict p3) {
  for (int16_t i = 0x7ffd; i != (int16_t)(0x7ffd + 5); i++) {
    if (p[(int16_t)(i - 0x7ffd) * 4 + 1] == p[(int16_t)(i - 0x7ffd) * 4 + 6]) {
      p2[(int16_t)(i - 0x7ffd) * 4] = abs(i);
      p2[(int16_t)(i - 0x7ffd) * 4 + 1] = abs(i);
      p2[(int16_t)(i - 0x7ffd) * 4 + 2] = abs(i);
      p2[(int16_t)(i - 0x7ffd) * 4 + 3] = abs(i);
    }
    p3[(int16_t)(i - 0x7ffd) * 4 + 1] = (uint32_t)(2.0f / (p[(5 - (int16_t)(i - 0x7ffd)) * 4 + 3] * 20.0f) > 0xcccccdp-26f);
  }
  return 0;
}
static const uint64_t fast_math_1273035_inputs[] = {
    0x6c0cc48748c4f8ed, 164, 0, 1, 0,
    0x4a083edfbab12b16, 202, 1, 0, 0,
    0xdbe121e5a2c432bd, 148, 0, 0, 1,
    0xbba954214afe6f91, 124, 0, 1, 1,
    0x49c7dbd9283e6a7d, 56, 0, 1, 0,
    0x481e3bedd51eb887, 44, 0, 0, 0,
    0x5906b318f2127029, 188, 1, 1, 0,
};
static const uint64_t fast_math_1273035_palette[] = {1, 9, 3, 32765, 0x8000000000000000, 32766, 2, 0xbef6ca4387e6d294};
static const struct Array fast_math_1273035_arrays[] = {{a48_float, 48, FLOAT, 'a'}, {b48_i64, 48, I64, 'b'}, {c48_i64, 48, I64, 'c'}, {0}};

#if defined __GNUC__
NOINLINE int32_t fast_math_7363778(double x, double y, double z, int32_t x2) {
  if (y >= -0.5 && y > -2.0)
    return 0x400000;
  if (x > x) {
    __builtin_unreachable();
  }
  double r = -fabs(y) / y;
  double r2 = (x - 3.0) / y;
  r = -2.0;
  if (x != y) {
    r2 = (r == y ? (double)x2 : r) * 1.0;
  } else {
    r2 = __builtin_sinh(z) / __builtin_tanh(z);
    r2 = x;
  }
  r_double = (int32_t)(r2 * 4 + 0x13333333333333p-54) | 1;
  return (int32_t)(r * 4 + 0x13333333333333p-54);
}
static double fast_math_7363778_argument0[] = {0x2a7fdbp-18, 0xce9283p-23, -0x91d7afp-22, 0xb62dbp-16, 0xb6ea37p-20, 0x111807p-19, -0.0, 0x1065b3p-19, 0x70f371p-23, 0x28b815p-19, 0x6b2b85p-22, 0xf755edp-23, -0x54eda3p-23, -0x4451dbp-19, 0x5ce973p-19, 0x8a8ea7p-23, 0x410c87p-20, 0xfd715dp-24, -0x85d923p-20, 0x84491p-22, 0xe55573p-26, 0xb18961p-20, -0x43e49bp-19, -0xf9707fp-25};
static double fast_math_7363778_argument1[] = {0xbec673p-23, 0xbf5f59p-23, 0xb14bddp-25, -0xc50a8dp-23, -1.0, -0xba6ad5p-20, -0xa4ba85p-24, 0x3f7e51p-19, 0x82f87bp-24, 0xec600fp-27, 0xafdb6fp-23, -0.0, 0x90f7ddp-21, 0xcc4555p-21, -0x6894bp-18, -4.495208740234375, 2.0, 0x13333333333333p-55, -0x3b4b49p-21, 0x13333333333333p-54, 8.0, 0xd0716dp-21, 0x340363p-19, 0x13333333333333p-53};
static double fast_math_7363778_argument2[] = {-0.0, -0xe0d49dp-23, -1.5, -2.0, 0xbaf52bp-20, -0x72746fp-23, -0x484823p-19, 0xe462fbp-24, 128.0, 0x7e44cbp-20, 0xa168c9p-21, -0.0, 3.0, 0xf36343p-23, 0xcbe0c5p-23, -0.5, 0x13333333333333p-53, 0x8641c3p-26, 1.0, 0x25506bp-20, 0x237a0bp-22, 0xfadc63p-23, 0x8f609p-23, 0x3010abp-21};
static const uint64_t fast_math_7363778_inputs[] = {
    0x7c00000, 69, 0, 0, 0, 7,
    0xf11c80d445ee0000, 214, 1, 1, 1, 2,
    0x7c00000, 219, 2, 2, 2, 3,
    0x2e395415ad3bff27, 8, 3, 3, 3, -1,
    0x2e395415ad3bff27, 106, 4, 4, 4, 0,
    0x2e395415ad3bff27, 232, 5, 5, 5, 1,
    0x2e395415ad3bff27, 236, 6, 6, 6, 4,
    0x6f6062ca67d20000, 144, 7, 7, 7, 0x65b37fed,
    0x7c00000, 137, 8, 8, 8, 9,
    0x4c00526d38a00000, 189, 9, 9, 9, 0,
    0x783866e1b39e8000, 84, 10, 10, 10, 1,
    0x7d982ee543330000, 228, 11, 11, 11, 8,
    0xba5e265ac7c00000, 99, 12, 12, 12, 0xfffffffff7dd7fec,
    0xc83f16a9b8a00000, 218, 13, 13, 13, 0xffffffffae257fee,
    0x2e395415ad3bff27, 235, 14, 14, 14, 3,
    0x2e395415ad3bff27, 197, 15, 15, 15, 0,
    0x4c00526d38a00000, 239, 16, 16, 16, 0xffffffffe819c7bf,
    0x7c00000, 104, 17, 17, 17, 0xffffffff80000001,
    0x2e395415ad3bff27, 135, 18, 18, 18, 0x1924d73c,
    0x9e9c45bce6000000, 188, 19, 19, 19, 0x400001,
    0x7c00000, 28, 20, 20, 20, 8,
    0x51b6f63cb2b58000, 90, 21, 21, 21, 0xffffffffdc637fea,
    0x7c00000, 22, 22, 22, 22, 0x400000,
    0x7c00000, 56, 23, 23, 23, 5,
};
static const uint64_t fast_math_7363778_palette[] = {4, 0x400000, 0x400000, 7, -1, 0xffffffff80000001, 4, 0x357e49c0};
static const struct Array fast_math_7363778_arrays[] = {{&r_double, 1, DOUBLE, 'r'}, {0}};
#endif

#if defined ALL
// From the sketch choice_as_size_or_extreme.
NOINLINE int32_t fast_rules_14090402(double x, double y) {
  return (int32_t)(16 * (x == 2 ? x : 3) * 4 + 0x13333333333333p-54);
}
static double fast_rules_14090402_argument0[] = {-0x97178fp-22, 3.0, -0x2c92d3p-18, -2.0, 0x5bdd5fp-22, 0x27c7b5p-18, -0xb14e37p-21, 0x37565bp-19, 0xed950bp-23, -0x9c61a1p-25};
static double fast_rules_14090402_argument1[] = {0xfa72dbp-24, -0x44aaa7p-22, -0xbb48afp-23, 0xe4b2a5p-21, 0x13333333333333p-54, 32.0, 0xdded27p-23, 2.0, 0x9f76abp-23, 0x1aeb8fp-20};
static const uint64_t fast_rules_14090402_inputs[] = {
    192, 0, 0, 0,
    192, 0, 1, 1,
    192, 0, 2, 2,
    192, 0, 3, 3,
    192, 0, 4, 4,
    192, 0, 5, 5,
    192, 0, 6, 6,
    192, 0, 7, 7,
    192, 0, 8, 8,
    192, 0, 9, 9,
};
#endif

#if defined ALL
// From the sketch choice_as_size_or_extreme.
NOINLINE int32_t fast_rules_22153019(double x, double y) {
  return (int32_t)(16 * (x <= 0 ? -x : x) * 4 + 0x13333333333333p-54);
}
static double fast_rules_22153019_argument0[] = {-0x9249249249249p-54, 4.0, 0x7a6c7fp-23, 0xb9f445p-22, 0xf6796fp-23, 0xb73abbp-23, 0x13333333333333p-55, 0x2a7547p-21, 0x2f349fp-18, 0x5f5339p-19};
static double fast_rules_22153019_argument1[] = {0x4189374bc6a7fp-60, 0x9d0bbp-20, 0x2ec489p-21, 0x7f93bp-21, -0x270557p-22, 0x985f19p-21, 0x1e7a7dp-19, 3.0, 0xbf1ecbp-21, -0x30fcadp-21};
static const uint64_t fast_rules_22153019_inputs[] = {
    9, 0, 0, 0,
    256, 0, 1, 1,
    61, 0, 2, 2,
    186, 0, 3, 3,
    123, 0, 4, 4,
    91, 0, 5, 5,
    9, 0, 6, 6,
    85, 0, 7, 7,
    755, 0, 8, 8,
    762, 0, 9, 9,
};
#endif

#if defined ALL
// From the sketch choice_as_size_or_extreme.
NOINLINE int32_t fast_rules_60991873(float x, float y) {
  return (int32_t)(16 * (x != 1 ? x : y) * 4 + 0x4ccccdp-24f);
}
static float fast_rules_60991873_argument0[] = {-0x7da9c9p-22f, 0x4ccccdp-24f, -0x8e8267p-26f, 0xccd7a5p-23f, 0x8e9427p-20f, 0xf0cf3fp-22f, 0x1fbfcfp-20f, -0x93defp-20f, -1.0f, 0xcdc7e5p-24f};
static float fast_rules_60991873_argument1[] = {0xb75f11p-23f, -0x499313p-21f, 0x6881d7p-23f, 0xe3dcc9p-26f, 0x2d1a59p-22f, 0x24dff7p-18f, -0xd4f5e5p-23f, 0xcee8a7p-23f, 0x4ccccdp-24f, 0x17c79bp-24f};
static const uint64_t fast_rules_60991873_inputs[] = {
    -125, 0, 0, 0,
    19, 0, 1, 1,
    -8, 0, 2, 2,
    102, 0, 3, 3,
    570, 0, 4, 4,
    241, 0, 5, 5,
    127, 0, 6, 6,
    -36, 0, 7, 7,
    -63, 0, 8, 8,
    51, 0, 9, 9,
};
#endif

// From the sketch common_factor.
NOINLINE int32_t fast_rules_21914807(double x, double y, double z) {
  double t = z * x;
  double t2 = y * z;
  double t3 = t + t2;
  double t4 = 16 * t3;
  return (int32_t)(t4 * 4 + 0x13333333333333p-54);
}
static double fast_rules_21914807_argument0[] = {0x394d77p-21, 0xe9ee53p-23, -8.520660400390625, 0x99462dp-21, 0x362c57p-19, 0x42745bp-20, -0x7b141fp-23, 0xc4e373p-23, 0x4d9553p-19, 0xccccccccccccdp-56};
static double fast_rules_21914807_argument1[] = {0xe413dfp-23, 0xa5bbddp-23, 0x3d0b93p-22, 0xd1adbdp-24, -0x91437p-16, 0xd0675fp-22, 0x5a47dp-20, 1.5, 0x8b93dfp-22, 0x668fddp-26};
static double fast_rules_21914807_argument2[] = {0x4b3f9dp-20, -0x8a848fp-23, 0x9ccbf1p-20, 0xc62d87p-24, 0x9f7c5p-16, 0x640f6fp-23, -0x616ed7p-22, 3.0, 0xf6402fp-22, 0x3bbf95p-21};
static const uint64_t fast_rules_21914807_inputs[] = {
    1075, 0, 0, 0, 0,
    -215, 0, 1, 1, 1,
    -4745, 0, 2, 2, 2,
    278, 0, 3, 3, 3,
    -1471, 0, 4, 4, 4,
    371, 0, 5, 5, 5,
    59, 0, 6, 6, 6,
    583, 0, 7, 7, 7,
    2925, 0, 8, 8, 8,
    18, 0, 9, 9, 9,
};

#if defined ALL
// From the sketch common_factor.
NOINLINE int32_t fast_rules_60744973(double x, double y, double z) {
  double t = x * z;
  double t2 = y * z;
  double t3 = t + t2;
  double t4 = 16 * t3;
  return (int32_t)(t4 * 4 + 0x13333333333333p-54);
}
static double fast_rules_60744973_argument0[] = {0xb37ef1p-22, -0xbfc24bp-23, 0x394e23p-19, 0x1bd66bp-21, 0x49b19bp-25, -0x213a03p-18, -0x14cb29p-17, 2.5, -2.5, 0x7a3085p-26};
static double fast_rules_60744973_argument1[] = {0x19249249249249p-51, -0.0, 0xcf06c9p-25, 0x8c1891p-20, 0x4189374bc6a7fp-60, 0xb8063p-17, 4.0, 0x34d143p-24, 0xaf52a9p-21, 1.0};
static double fast_rules_60744973_argument2[] = {4.0, 0xd8c555p-24, -0x39b03bp-20, 0xfba5c5p-23, 0xc97011p-21, -0xa7859p-16, 0x8db12bp-20, -0xe2e89dp-24, -0xae5991p-20, 0x27602bp-22};
static const uint64_t fast_rules_60744973_inputs[] = {
    1522, 0, 0, 0, 0,
    -80, 0, 1, 1, 1,
    -1745, 0, 2, 2, 2,
    1211, 0, 3, 3, 3,
    58, 0, 4, 4, 4,
    1712, 0, 5, 5, 5,
    -3625, 0, 6, 6, 6,
    -153, 0, 7, 7, 7,
    -2077, 0, 8, 8, 8,
    44, 0, 9, 9, 9,
};
#endif

#if defined ALL
// From the sketch common_factor.
NOINLINE int32_t fast_rules_91438510(double x, double y, double z) {
  double t = x * z;
  double t2 = y / z;
  double t3 = t + t2;
  double t4 = 16 * t3;
  return (int32_t)(t4 * 4 + 0x13333333333333p-54);
}
static double fast_rules_91438510_argument0[] = {-0xa4369dp-24, 0xa4e4a5p-20, -2.5, -0xed81a9p-23, 0xa4667bp-21, 0xe70fb3p-23, -0x4b395fp-22, 0xab506bp-23, 0x992e9p-17, 0xc5a3c1p-24};
static double fast_rules_91438510_argument1[] = {0xc47543p-23, 0x78a2f3p-20, 0xc9316fp-24, -0x2eb373p-18, 0x4d9ebfp-26, 0x88653bp-24, -0xb2c46fp-20, 0xbb9297p-25, 0x67ca75p-22, -0x9caa3dp-24};
static double fast_rules_91438510_argument2[] = {0xbd6dbfp-20, 0x2c8aa5p-18, -0x2d65d9p-23, 0x6e1b51p-20, 128.0, 0x8954fbp-22, 128.0, 0x8fcabbp-20, 0x2a9559p-19, -0x8def1p-19};
static const uint64_t fast_rules_91438510_inputs[] = {
    -477, 0, 0, 0, 0,
    7388, 0, 1, 1, 1,
    -84, 0, 2, 2, 2,
    -925, 0, 3, 3, 3,
    42086, 0, 4, 4, 4,
    264, 0, 5, 5, 5,
    -9633, 0, 6, 6, 6,
    772, 0, 7, 7, 7,
    1650, 0, 8, 8, 8,
    -19, 0, 9, 9, 9,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch complex_arithmetic.
NOINLINE int32_t fast_rules_51369717(float x, float y, float u) {
  _Complex float z = COMPLEX(float, x, y);
  _Complex float w = (~(z));
  return (int32_t)(16 * (__real__ (((z) + (w)))) * 4 + 0x4ccccdp-24f);
}
static float fast_rules_51369717_argument0[] = {0x52fd09p-22f, -0xabb4a3p-24f, 0x707935p-22f, -2.0f, -0x55fcd3p-19f, 0x82825bp-26f, -1.5f, 0x6ec28bp-22f, -2.0f, 0x560185p-19f};
static float fast_rules_51369717_argument1[] = {-0xa4a53bp-20f, 0xaaaaabp-25f, -0x790163p-22f, -0xf9a00bp-25f, 0x649249p-22f, -0xa632f5p-20f, 0x4fab93p-22f, -0xf98a9p-19f, 0xc26b7p-19f, 0xcac4cfp-22f};
static float fast_rules_51369717_argument2[] = {0x7efe1fp-20f, 0x33a3b7p-22f, 0xcccccdp-27f, -1.5f, -1.5f, 0xbea649p-20f, 0x649249p-20f, -0x99e595p-20f, 0x98d373p-20f, 0xa7f2d9p-23f};
static const uint64_t fast_rules_51369717_inputs[] = {
    166, 0, 0, 0, 0,
    -85, 0, 1, 1, 1,
    225, 0, 2, 2, 2,
    -255, 0, 3, 3, 3,
    -1375, 0, 4, 4, 4,
    16, 0, 5, 5, 5,
    -191, 0, 6, 6, 6,
    221, 0, 7, 7, 7,
    -255, 0, 8, 8, 8,
    1376, 0, 9, 9, 9,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch even_and_odd_functions.
NOINLINE int32_t fast_rules_19998703(float x, float y) {
  float v = fabsf(x);
  return (int32_t)(-16 * __builtin_sinf(v) * 4 + 0x4ccccdp-24f);
}
static float fast_rules_19998703_argument0[] = {0xd96dbp-17f, 0x15831dp-17f, -0x10cf35p-17f, 0xf89613p-26f, 0x295c59p-23f, 0x4ccccdp-24f, -0x943dedp-24f, 0x3b923dp-26f, -0x4669f5p-22f, 0x4ccccdp-24f};
static float fast_rules_19998703_argument1[] = {0x23106bp-23f, 1.0f, 0xce2a53p-23f, 0x8ebec3p-21f, -4.0f, -0xf0dc9p-20f, 3.0f, 0x271ce7p-18f, -0xe03afdp-21f, -0x43fd69p-24f};
static const uint64_t fast_rules_19998703_inputs[] = {
    -31, 0, 0, 0,
    62, 0, 1, 1,
    -54, 0, 2, 2,
    -15, 0, 3, 3,
    -20, 0, 4, 4,
    -18, 0, 5, 5,
    -34, 0, 6, 6,
    -3, 0, 7, 7,
    -56, 0, 8, 8,
    -18, 0, 9, 9,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch even_and_odd_functions.
NOINLINE int32_t fast_rules_92514389(double x, double y) {
  double v = -x * y;
  return (int32_t)(16 * __builtin_cosh(v) * 4 + 0x13333333333333p-54);
}
static double fast_rules_92514389_argument0[] = {4.0, 0x40ec6dp-24, -0x4f9933p-22, 0x5202ebp-23, 0x46a7a5p-22, 0xb333333333333p-52, 0x275069p-23, 0xccccccccccccdp-56, 0x5cf523p-19, 0x13333333333333p-54};
static double fast_rules_92514389_argument1[] = {-0x656059p-22, 0x51306fp-24, 0xbfaf79p-21, 0xf7b401p-22, -0x38c84dp-20, -3.0, -0xe2629bp-23, 4.0, -0xe4b2e5p-25, -5.0};
static const uint64_t fast_rules_92514389_inputs[] = {
    18065, 0, 0, 0,
    64, 0, 1, 1,
    55042, 0, 2, 2,
    385, 0, 3, 3,
    1610, 0, 4, 4,
    265, 0, 5, 5,
    73, 0, 6, 6,
    65, 0, 7, 7,
    5744, 0, 8, 8,
    150, 0, 9, 9,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch exponentials_combined.
NOINLINE int32_t fast_rules_23615832(double x, double y) {
  return (int32_t)(8 * sqrt(__builtin_exp2(x)) * 4 + 0x13333333333333p-54);
}
static double fast_rules_23615832_argument0[] = {0xd1dad7p-23, -0xb333333333333p-52, -0xbfd60fp-20, 0x8eea3fp-27, 0x174dd9p-18, 0x213319p-18, 0x16d83bp-17, -0x8fc677p-24, -0xaa9037p-23, 0x77b84dp-23};
static double fast_rules_23615832_argument1[] = {0xb1c873p-20, 0x9c7aa1p-21, 0x7855c5p-22, -0x49d253p-22, 2.0, 0x16db6db6db6db7p-52, 0x8206e9p-24, 0xcbe575p-23, 0x2d6455p-18, -0xcc0edbp-23};
static const uint64_t fast_rules_23615832_inputs[] = {
    56, 0, 0, 0,
    25, 0, 1, 1,
    0, 0, 2, 2,
    33, 0, 3, 3,
    241, 0, 4, 4,
    568, 0, 5, 5,
    1676, 0, 6, 6,
    26, 0, 7, 7,
    20, 0, 8, 8,
    44, 0, 9, 9,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch exponentials_combined.
NOINLINE int32_t fast_rules_43390273(float x, float y) {
  float t = __builtin_expf(x) / __builtin_expf(y);
  float t2 = 8 * t;
  return (int32_t)(t2 * 4 + 0x4ccccdp-24f);
}
static float fast_rules_43390273_argument0[] = {0x8cec6dp-25f, -0xb039efp-21f, 0x20ebd1p-18f, -0x86756fp-20f, -1.5f, 0x374137p-22f, 0x4ccccdp-24f, -0xcb946bp-24f, 0xeff8a1p-23f, -0x684ebfp-23f};
static float fast_rules_43390273_argument1[] = {-0xd179f1p-25f, 0x667783p-22f, 0x8ccba3p-20f, -0xb33333p-24f, 0x5d9e81p-20f, 0x2b8287p-20f, 1.315093994140625f, 0x31569fp-19f, 8.0f, 4.0f};
static const uint64_t fast_rules_43390273_inputs[] = {
    63, 0, 0, 0,
    0, 0, 1, 1,
    18, 0, 2, 2,
    0, 0, 3, 3,
    0, 0, 4, 4,
    5, 0, 5, 5,
    11, 0, 6, 6,
    0, 0, 7, 7,
    0, 0, 8, 8,
    0, 0, 9, 9,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch exponentials_combined.
NOINLINE int32_t fast_rules_94387579(float x, float y) {
  return (int32_t)(8 * __builtin_powf(__builtin_expf(x), y) * 4 + 0x4ccccdp-24f);
}
static float fast_rules_94387579_argument0[] = {0x4ccccdp-24f, -0xd6a3b7p-23f, 0x4ccccdp-23f, -0xcbb729p-24f, 0x8bfa43p-25f, 0xb10a09p-24f, -0xcb530bp-23f, 0x4d59c7p-22f, -2.5f};
static float fast_rules_94387579_argument1[] = {0x46de61p-23f, -0x168769p-21f, 0xc8fad7p-24f, 0xbb3333p-21f, 0x3f163bp-19f, 0xe8bf73p-23f, 0x6e5d75p-25f, -0xcd0889p-24f, 0x829635p-25f};
static const uint64_t fast_rules_94387579_inputs[] = {
    38, 0, 0, 0,
    104, 0, 1, 1,
    51, 0, 2, 2,
    0, 0, 3, 3,
    276, 0, 4, 4,
    112, 0, 5, 5,
    23, 0, 6, 6,
    12, 0, 7, 7,
    17, 0, 8, 8,
};
#endif

#if defined ALL
// From the sketch extremes_nested.
NOINLINE int32_t fast_rules_38673355(double x, double y) {
  return (int32_t)(16 * fmax(-x, fmax(y, x)) * 4 + 0x13333333333333p-54);
}
static double fast_rules_38673355_argument0[] = {0x84bbdbp-21, -16.0, 0.25, 1.0, -1.5, 2.0, 0x16db6db6db6db7p-52, 0x67b8fp-20, 0xc31cefp-24, -0x1b333333333333p-50};
static double fast_rules_38673355_argument1[] = {0x24f547p-21, 0x23cd41p-22, -0x924599p-27, 0x9ad6a7p-20, 0x19249249249249p-51, 0x13333333333333p-54, -0xa10c29p-23, 0x9d9fd5p-24, 0x263465p-18, 0x3d937bp-21};
static const uint64_t fast_rules_38673355_inputs[] = {
    265, 0, 0, 0,
    1024, 0, 1, 1,
    16, 0, 2, 2,
    619, 0, 3, 3,
    201, 0, 4, 4,
    128, 0, 5, 5,
    91, 0, 6, 6,
    39, 0, 7, 7,
    611, 0, 8, 8,
    435, 0, 9, 9,
};
#endif

#if defined ALL
// From the sketch four_way_order_unsigned.
NOINLINE int32_t fast_rules_99204669(int8_t a, int8_t b) {
  double x = a % 3;
  double y = b % 3;
  x = HIDDEN(double, "+m", x);
  y = HIDDEN(double, "+m", y);
  int32_t r;
  if (x == y) {
    r = 0;
  } else {
    if (x < y) {
      r = -1;
    } else {
      if (x > y) {
        r = 1;
      } else {
        r = 2;
      }
    }
  }
  return (uint32_t)r <= 1;
}
static const uint64_t fast_rules_99204669_inputs[] = {
    1, 0, 5, -128,
    0, 0, -16, -15,
    1, 0, 10, 1,
    1, 0, 0, 0,
    0, 0, -128, 2,
    1, 0, -127, -1,
    1, 0, 1, 3,
    1, 0, -1, -16,
    1, 0, 17, 126,
    1, 0, 2, 3,
    1, 0, 3, -128,
    1, 0, 3, -127,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch growing_function_compared.
NOINLINE int32_t fast_rules_40946317(double x, double y) {
  int32_t t = __builtin_exp2(x) >= __builtin_exp2(y);
  return t;
}
static double fast_rules_40946317_argument0[] = {0x33db5bp-19, 3.0, -0xeb41f7p-23, 0x22c67fp-19, 0x9c5545p-20, 0xb0c919p-23, 0x5844f1p-22, -0xf4b227p-23, 0xb15cd1p-24, 0x233c21p-21};
static double fast_rules_40946317_argument1[] = {0x2f681bp-18, -0x29fddbp-18, 0xe4a1ffp-26, 0xb4e8d3p-24, 0.5, 10.669891357421875, 3.0, 0x83078bp-23, -0x91ca0bp-20, -0xe76e3bp-26};
static const uint64_t fast_rules_40946317_inputs[] = {
    0, 0, 0, 0,
    1, 0, 1, 1,
    0, 0, 2, 2,
    1, 0, 3, 3,
    1, 0, 4, 4,
    0, 0, 5, 5,
    0, 0, 6, 6,
    0, 0, 7, 7,
    1, 0, 8, 8,
    1, 0, 9, 9,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch growing_function_compared.
NOINLINE int32_t fast_rules_58036791(double x, double y) {
  return sqrt(x) > __builtin_cbrt(y);
}
static double fast_rules_58036791_argument0[] = {0x5172c5p-20, 0x3ee39bp-22, 0xbdfbbp-19, 0x7cd07dp-21, 0x37cfedp-20, 0xce61d1p-22, 0x2638b9p-22, 0.5, 0x952a0bp-20};
static double fast_rules_58036791_argument1[] = {0xd312e1p-23, 0x3fdf3bp-19, 0xc91df3p-23, 0xcb2f9dp-21, 0x816719p-23, 0xa48c37p-24, 128.0, 0xff0447p-21, 0xdc9e9dp-26};
static const uint64_t fast_rules_58036791_inputs[] = {
    1, 0, 0, 0,
    0, 0, 1, 1,
    1, 0, 2, 2,
    1, 0, 3, 3,
    1, 0, 4, 4,
    1, 0, 5, 5,
    0, 0, 6, 6,
    0, 0, 7, 7,
    1, 0, 8, 8,
};
#endif

#if defined ALL
// From the sketch integer_arithmetic_in_reals.
NOINLINE int32_t fast_rules_17213771(uint16_t m, uint16_t n) {
  double t = (double)m;
  double t2 = t / 3;
  return (int32_t)((double)(int32_t)(t2 + 0x13333333333333p-54) * 4 + 0x13333333333333p-54);
}
static const uint64_t fast_rules_17213771_inputs[] = {
    0, 0, 2, 61508,
    87376, 0, 65534, 65532,
    87372, 0, 65531, 4,
    4, 0, 3, 3,
    87380, 0, 65535, 65534,
    43688, 0, 32768, 65532,
    4, 0, 4, 4,
    8, 0, 8, 65535,
    32, 0, 24, 24,
    0, 0, 2, 24,
    4, 0, 4, 2,
    2728, 0, 2046, 65534,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch logarithm_of_a_power.
NOINLINE int32_t fast_rules_68075117(double x, double y) {
  double a = fabs(x);
  return (int32_t)(16 * __builtin_log(__builtin_pow(a, y)) * 4 + 0x13333333333333p-54);
}
static double fast_rules_68075117_argument0[] = {0xd7ed2fp-21, 0x70bd45p-21, -0xa27b2fp-25, 0x674811p-20, 0xccccccccccccdp-55, 0xf6df15p-21, 0x10661dp-17, 0x96cf2bp-20, 16.0, 0xa68979p-22};
static double fast_rules_68075117_argument1[] = {-0xa42c77p-21, 0x1a0ad5p-18, 0x51543p-19, 0x7986adp-26, 2.5, 0xa8115p-18, 0x2ee1a3p-22, -0xfe033dp-23, -0x1a054fp-20, 0x93924fp-20};
static const uint64_t fast_rules_68075117_inputs[] = {
    -626, 0, 0, 0,
    525, 0, 1, 1,
    -46, 0, 2, 2,
    14, 0, 3, 3,
    -368, 0, 4, 4,
    343, 0, 5, 5,
    98, 0, 6, 6,
    -284, 0, 7, 7,
    -288, 0, 8, 8,
    564, 0, 9, 9,
};
#endif

#if defined ALL
// From the sketch offset_moved_across_a_comparison.
NOINLINE int32_t fast_rules_18500280(double x, double y) {
  return 0x1b333333333333p-52 * x < 2;
}
static double fast_rules_18500280_argument0[] = {0x86de49p-23, -0x4e3a87p-19, 0x8e12fdp-22, 0xae7dcbp-22, 2.0, -0xcf9369p-22, 0xbb0547p-23, 0x1ccccccccccccdp-49, 0x47737dp-24, 1.5};
static double fast_rules_18500280_argument1[] = {-2.5, -128.0, 0x98a151p-20, 0x65b15bp-20, 0x2abff9p-18, 2.0, 0x567f99p-19, -1.5, -0xabe0efp-23, -0x3f2fbbp-21};
static const uint64_t fast_rules_18500280_inputs[] = {
    1, 0, 0, 0,
    1, 0, 1, 1,
    0, 0, 2, 2,
    0, 0, 3, 3,
    0, 0, 4, 4,
    1, 0, 5, 5,
    0, 0, 6, 6,
    0, 0, 7, 7,
    1, 0, 8, 8,
    0, 0, 9, 9,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch power_by_roots.
NOINLINE int32_t fast_rules_49372423(double x) {
  return (int32_t)(16 * __builtin_pow(fabs(x), (double)3) * 4 + 0x13333333333333p-54);
}
static double fast_rules_49372423_argument0[] = {0x70ca57p-23, 0xa8cc97p-23, 0x4189374bc6a7fp-60, -0xce9eddp-21, 0x15555555555555p-55, 0xe0ddbfp-21, 0.0625, 0x13333333333333p-54, 0x3b1341p-23, 0xfbda1dp-23};
static const uint64_t fast_rules_49372423_inputs[] = {
    44, 0, 0,
    147, 0, 1,
    0, 0, 2,
    17228, 0, 3,
    0, 0, 4,
    22207, 0, 5,
    0, 0, 6,
    2, 0, 7,
    6, 0, 8,
    487, 0, 9,
};
#endif

#if defined __GNUC__
// From the sketch powers_combined.
NOINLINE int32_t fast_rules_3765061(double x, double y, double z) {
  double a = fabs(x);
  double b = fabs(z);
  return (int32_t)(8 * (__builtin_pow(a, 2) * a) * 4 + 0x13333333333333p-54);
}
static double fast_rules_3765061_argument0[] = {0x791c7fp-23, -0xb6ee65p-20, 0x47969bp-19, 0xccccccccccccdp-55, 10.0, 0xbd177dp-20, 0x74eb6bp-22, 0xb725bdp-24, 0x24b1ffp-20, -0xb6dd77p-23};
static double fast_rules_3765061_argument1[] = {0x502967p-22, -0x458b43p-22, 0x58e21p-22, 0x711a57p-23, 0xd308ffp-22, 0xd80f7dp-22, -0x1425e7p-20, -2.0, 0x398ce7p-21, -0xe93421p-25};
static double fast_rules_3765061_argument2[] = {0xc41ca3p-23, -0xa51f55p-20, 3.0, -0x6dbb9dp-20, 0x523de3p-21, -1.0, 0x55da27p-23, -0x2c01f9p-24, 0x980d9dp-20, 10.0};
static const uint64_t fast_rules_3765061_inputs[] = {
    27, 0, 0, 0, 0,
    47825, 0, 1, 1, 1,
    22930, 0, 2, 2, 2,
    0, 0, 3, 3, 3,
    32000, 0, 4, 4, 4,
    52821, 0, 5, 5, 5,
    195, 0, 6, 6, 6,
    12, 0, 7, 7, 7,
    386, 0, 8, 8, 8,
    93, 0, 9, 9, 9,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch powers_combined.
NOINLINE int32_t fast_rules_46178915(double x, double y, double z) {
  double a = fabs(x);
  double b = fabs(z);
  return (int32_t)(8 * __builtin_pow(__builtin_pow(a, y), z) * 4 + 0x13333333333333p-54);
}
static double fast_rules_46178915_argument0[] = {0x135e09p-19, -0xdca2dp-19, 8.0, 0x3e93b3p-24, 0x73442bp-20, 0xb27b81p-21, 2.5, -0x5d1855p-20, -0xa9844dp-21, 0xa4d77fp-21};
static double fast_rules_46178915_argument1[] = {0xc65ab7p-21, -0.0, -0x42a9f5p-23, 0x7a88cfp-22, -0xea5cb1p-24, 0x4c8ee5p-23, 0xf98587p-24, 0xc8b671p-26, -0x9d4b71p-20, 0xc0083dp-23};
static double fast_rules_46178915_argument2[] = {0xccccccccccccdp-55, 0x13333333333333p-54, 0xbc199fp-21, 0x7ffba1p-23, 0x4d500bp-20, 0x3945efp-24, 0x52741fp-21, 0x4f80efp-19, 0.25, 0x63a291p-21};
static const uint64_t fast_rules_46178915_inputs[] = {
    55, 0, 0, 0, 0,
    32, 0, 1, 1, 1,
    0, 0, 2, 2, 2,
    2, 0, 3, 3, 3,
    0, 0, 4, 4, 4,
    40, 0, 5, 5, 5,
    319, 0, 6, 6, 6,
    988, 0, 7, 7, 7,
    0, 0, 8, 8, 8,
    67708, 0, 9, 9, 9,
};
#endif

#if defined ALL
// From the sketch product_with_a_sign.
NOINLINE int32_t fast_rules_21005256(double x, double y) {
  return (int32_t)(16 * (x * (x < 0 ? (double)-1 : (double)1)) * 4 + 0x13333333333333p-54);
}
static double fast_rules_21005256_argument0[] = {1.0, -0x756639p-20, 0x89cfb3p-22, 0xd07a41p-21, -0xb7ff67p-25, 0x100969p-17, 0x73c35dp-23, -0x8927c5p-21, -0x4dcf9p-18, 0xc66defp-27};
static double fast_rules_21005256_argument1[] = {256.0, 0xb6f5d9p-22, 9.0, 0x82e6cdp-22, 0x5d6dfdp-19, 0xb1d937p-20, 0x5db431p-19, 0xb7a33fp-23, -0xc1fe5fp-23, 8.0};
static const uint64_t fast_rules_21005256_inputs[] = {
    64, 0, 0, 0,
    469, 0, 1, 1,
    138, 0, 2, 2,
    417, 0, 3, 3,
    23, 0, 4, 4,
    513, 0, 5, 5,
    58, 0, 6, 6,
    274, 0, 7, 7,
    78, 0, 8, 8,
    6, 0, 9, 9,
};
#endif

#if defined ALL
// From the sketch product_with_a_sign.
NOINLINE int32_t fast_rules_33655377(double x, double y) {
  return (int32_t)(16 * (x / fabs(x)) * 4 + 0x13333333333333p-54);
}
static double fast_rules_33655377_argument0[] = {-0xd114efp-23, 0x67492bp-22, 0xc9c361p-23, 0x7da79fp-24, -3.0, -0xb02d85p-23, 0xfae9dp-18, 0x60d39dp-24, 0x39841bp-21, 0xad0357p-24};
static double fast_rules_33655377_argument1[] = {0xfa675dp-23, 0x1e27ddp-20, -0x63da0dp-26, 0x8eea7dp-21, 8.0, -128.0, 0x4a8e25p-22, 16.0, 3.0, 3.0};
static const uint64_t fast_rules_33655377_inputs[] = {
    -63, 0, 0, 0,
    64, 0, 1, 1,
    64, 0, 2, 2,
    64, 0, 3, 3,
    -63, 0, 4, 4,
    -63, 0, 5, 5,
    64, 0, 6, 6,
    64, 0, 7, 7,
    64, 0, 8, 8,
    64, 0, 9, 9,
};
#endif

#if defined ALL
// From the sketch product_with_a_sign.
NOINLINE int32_t fast_rules_46535403(double x, double y) {
  double t = 16 * (fabs(x) / x);
  return (int32_t)(t * 4 + 0x13333333333333p-54);
}
static double fast_rules_46535403_argument0[] = {0xa4d5e5p-24, -0x9a2f1bp-24, 0xdf4f3p-19, 0xe7c1a9p-23, 0x13333333333333p-54, -0xe19163p-23, 128.0, 0x9ac999p-20, 0x50a137p-19, 0x29beabp-21};
static double fast_rules_46535403_argument1[] = {-0xfb2353p-21, 0xa37b4fp-20, 0x77396bp-25, -0xe7199p-19, 0x5ee9ddp-26, -0xba9297p-22, 0x241703p-25, 0xbb8a7dp-23, -0x8a3e85p-23, 0x4a9717p-23};
static const uint64_t fast_rules_46535403_inputs[] = {
    64, 0, 0, 0,
    -63, 0, 1, 1,
    64, 0, 2, 2,
    64, 0, 3, 3,
    64, 0, 4, 4,
    -63, 0, 5, 5,
    64, 0, 6, 6,
    64, 0, 7, 7,
    64, 0, 8, 8,
    64, 0, 9, 9,
};
#endif

#if defined ALL
// From the sketch quotients_regrouped.
NOINLINE int32_t fast_rules_52470299(float x, float y, float z) {
  return (int32_t)(16 * (x / (y * -0.25)) * 4 + 0x13333333333333p-54);
}
static float fast_rules_52470299_argument0[] = {-0xf0298fp-23f, 0xb2e0fbp-20f, 0xd854a1p-21f, 0xc02dedp-22f, 0x2d4705p-19f, 0x4ccccdp-24f, 3.0f, 0xee0823p-25f, 0xc3751fp-23f, 0.5f};
static float fast_rules_52470299_argument1[] = {256.0f, 0x5a49bfp-19f, -0x490731p-19f, 0x887ae1p-19f, 0xf37385p-23f, 5.0f, -1.5f, -0.5f, 0x878f01p-23f, 32.0f};
static float fast_rules_52470299_argument2[] = {-4.0f, 0x1c6bf5p-20f, 0x887ae1p-19f, 0x51078fp-22f, 0xb36713p-21f, -0x6326ddp-24f, 0x724c1bp-22f, 0x1e2897p-19f, 0x50e739p-19f, 0xa0dfa1p-23f};
static const uint64_t fast_rules_52470299_inputs[] = {
    2, 0, 0, 0, 0,
    -253, 0, 1, 1, 1,
    189, 0, 2, 2, 2,
    -44, 0, 3, 3, 3,
    -761, 0, 4, 4, 4,
    -15, 0, 5, 5, 5,
    512, 0, 6, 6, 6,
    238, 0, 7, 7, 7,
    -368, 0, 8, 8, 8,
    -3, 0, 9, 9, 9,
};
#endif

#if defined ALL
// From the sketch quotients_regrouped.
NOINLINE int32_t fast_rules_56194104(double x, double y, double z) {
  return (int32_t)(16 * ((0x1b333333333333p-52 / x) * 3) * 4 + 0x13333333333333p-54);
}
static double fast_rules_56194104_argument0[] = {-0xf2567p-19, 0xf1665bp-21, 0x1b333333333333p-52, 0x251b93p-18, 3.0, 0x7ffcd5p-20, -0x48f06dp-23, 1.5, 0xfc6d5dp-23, 0x391c19p-19};
static double fast_rules_56194104_argument1[] = {3.0, 0xa54361p-23, -16.0, -0x5ec3f1p-22, -0x864e69p-21, 0x591bfbp-22, 0.25, 0xc68597p-23, 16777216.0, 0x4763a3p-20};
static double fast_rules_56194104_argument2[] = {0xaebe41p-21, 11.2757568359375, -0x8747fdp-21, -0x338cc7p-19, 0xb0bf1bp-23, 128.0, 0xde1559p-23, 0xccccccccccccdp-54, 0xb70c89p-20, -0xafe6fbp-23};
static const uint64_t fast_rules_56194104_inputs[] = {
    -172, 0, 0, 0, 0,
    43, 0, 1, 1, 1,
    192, 0, 2, 2, 2,
    35, 0, 3, 3, 3,
    109, 0, 4, 4, 4,
    41, 0, 5, 5, 5,
    -572, 0, 6, 6, 6,
    217, 0, 7, 7, 7,
    165, 0, 8, 8, 8,
    46, 0, 9, 9, 9,
};
#endif

#if defined ALL
// From the sketch quotients_regrouped.
NOINLINE int32_t fast_rules_70639106(double x, double y, double z) {
  double t = 0.5 / x;
  double t2 = -3 / t;
  return (int32_t)(16 * t2 * 4 + 0x13333333333333p-54);
}
static double fast_rules_70639106_argument0[] = {0xeb35dp-19, -0xb44473p-23, 0x2ccf1bp-24, 0x50bb33p-22, 2.0, 0x2b6289p-21, 0x775f63p-25, 0xa19d4fp-20, -0x13333333333333p-54, 0x418e31p-22};
static double fast_rules_70639106_argument1[] = {0xa084dfp-20, 0xc7698dp-23, 3.0, 0xf502dbp-28, -0x1a091dp-19, -0x2f2bb9p-21, 0xc466b1p-23, 0x23d75p-18, 0xbbf175p-21, 0xc8ba3dp-21};
static double fast_rules_70639106_argument2[] = {0x16041bp-17, 0xa929f1p-23, 0xdf96b9p-24, 0xd88bcfp-24, -0x98f98bp-20, -3.0, 0x73383fp-20, 0xc9d0b9p-21, 0x1df96bp-20, -0x4189374bc6a7fp-60};
static const uint64_t fast_rules_70639106_inputs[] = {
    -705, 0, 0, 0, 0,
    541, 0, 1, 1, 1,
    -66, 0, 2, 2, 2,
    -484, 0, 3, 3, 3,
    -767, 0, 4, 4, 4,
    -520, 0, 5, 5, 5,
    -89, 0, 6, 6, 6,
    -3878, 0, 7, 7, 7,
    115, 0, 8, 8, 8,
    -393, 0, 9, 9, 9,
};
#endif

#if defined ALL
// From the sketch repeated_factors.
NOINLINE int32_t fast_rules_19498487(double x, double y) {
  double t = -x;
  double t2 = x * x * t * t * y + x + x + x;
  return (int32_t)(t2 * 4 + 0x13333333333333p-54);
}
static double fast_rules_19498487_argument0[] = {0x5ee5ebp-20, -0xebef3p-20, 0x34ce65p-21, 0xfe60c5p-23, 0xbdee0fp-25, 0x13333333333333p-54, 0x13333333333333p-54, 8.0, -0x2f2d3bp-18, 0x333eafp-21};
static double fast_rules_19498487_argument1[] = {0xb0aa2dp-23, -0x148cbdp-20, -0xc71fa1p-26, -0x2f3ae9p-21, 0x94bb33p-23, 0x26c2ddp-24, 0x88ccccccccccdp-49, 0x17bdbdp-20, -1.0, 0x9e0b53p-21};
static const uint64_t fast_rules_19498487_inputs[] = {
    6903, 0, 0, 0,
    -14, 0, 1, 1,
    14, 0, 2, 2,
    -67, 0, 3, 3,
    4, 0, 4, 4,
    3, 0, 5, 5,
    4, 0, 6, 6,
    24407, 0, 7, 7,
    -77539, 0, 8, 8,
    149, 0, 9, 9,
};
#endif

#if defined ALL
// From the sketch root_compared.
NOINLINE int32_t fast_rules_25071465(double x, double y) {
  int32_t t = sqrt(fabs(x)) >= -1.5f;
  return t;
}
static double fast_rules_25071465_argument0[] = {-0xe0db5fp-24, 0xe86be1p-25, -0x7ddf63p-24, -0xa3987dp-21, 0xdbb341p-23, 0x77d967p-20, 0xfa17f7p-23, -0x5f8de9p-25, -0x15555555555555p-54, 0xef0231p-23};
static double fast_rules_25071465_argument1[] = {-0xb425b7p-23, 0x217ea5p-18, -0xb330a1p-23, -0x496173p-21, 0xf8cb15p-22, 0x815979p-24, -0x2a707bp-21, -0x2fc03bp-21, -1.5, 0x15555555555555p-54};
static const uint64_t fast_rules_25071465_inputs[] = {
    1, 0, 0, 0,
    1, 0, 1, 1,
    1, 0, 2, 2,
    1, 0, 3, 3,
    1, 0, 4, 4,
    1, 0, 5, 5,
    1, 0, 6, 6,
    1, 0, 7, 7,
    1, 0, 8, 8,
    1, 0, 9, 9,
};
#endif

#if defined ALL
// From the sketch root_compared.
NOINLINE int32_t fast_rules_40982483(double x, double y) {
  return sqrt(fabs(x)) >= 1.5f;
}
static double fast_rules_40982483_argument0[] = {0x16a8d1p-21, 0x99129p-16, -0x66c03fp-23, 0x4bda3p-22, 0xdaa429p-24, 0xd44035p-24, 0x4189374bc6a7fp-61, 0xe81eb3p-23, 0x3a6489p-22, 256.0};
static double fast_rules_40982483_argument1[] = {0xa26ecfp-21, 0x4189374bc6a7fp-60, 0x4189374bc6a7fp-60, 0xb169d1p-23, 3.0, 0x25473fp-22, 0x2b7ec3p-18, 0x8679bbp-21, -1.5, 0xffbf03p-21};
static const uint64_t fast_rules_40982483_inputs[] = {
    0, 0, 0, 0,
    1, 0, 1, 1,
    0, 0, 2, 2,
    0, 0, 3, 3,
    0, 0, 4, 4,
    0, 0, 5, 5,
    0, 0, 6, 6,
    0, 0, 7, 7,
    0, 0, 8, 8,
    1, 0, 9, 9,
};
#endif

#if defined ALL
// From the sketch roots_combined.
NOINLINE int32_t fast_rules_2490367(float x, float y, float z) {
  float a = fabsf(x);
  float b = fabsf(y);
  return (int32_t)(16 * (sqrtf(a) * sqrtf(b)) * 4 + 0x4ccccdp-24f);
}
static float fast_rules_2490367_argument0[] = {0x4ccccdp-23f, -0x183fc1p-21f, 0x8ea0c1p-20f, -0x2f5ac3p-21f, 0x9c8e9fp-24f, 0.5f, 0x7ca8fdp-24f, -0x4cad91p-20f, 0x88df3fp-20f, 0x6929a9p-21f};
static float fast_rules_2490367_argument1[] = {0x4db0f1p-21f, 0xbf5b39p-21f, -0x179fdp-19f, 0x9ac4fp-17f, 0xda872dp-21f, 0xf8896fp-22f, -3.0f, 0x1d5b6fp-21f, 0xbd47edp-24f, 0.5f};
static float fast_rules_2490367_argument2[] = {-0.5f, 0x48bdffp-20f, 0x7723fbp-27f, 11.172882080078125f, -1.5f, -0x8dcfa3p-20f, -16.0f, 0x5d3e7p-21f, 0xea3361p-23f, 0x924925p-26f};
static const uint64_t fast_rules_2490367_inputs[] = {
    77, 0, 0, 0, 0,
    136, 0, 1, 1, 1,
    82, 0, 2, 2, 2,
    171, 0, 3, 3, 3,
    131, 0, 4, 4, 4,
    89, 0, 5, 5, 5,
    77, 0, 6, 6, 6,
    134, 0, 7, 7, 7,
    161, 0, 8, 8, 8,
    82, 0, 9, 9, 9,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch roots_combined.
NOINLINE int32_t fast_rules_68859057(double x, double y, double z) {
  double a = fabs(x);
  double b = fabs(y);
  return (int32_t)(16 * (z / __builtin_cbrt(a / b)) * 4 + 0x13333333333333p-54);
}
static double fast_rules_68859057_argument0[] = {1.0, -0x602753p-22, -0x5a65d3p-22, 0x132093p-21, 0x6c018bp-22, -0xa32e5dp-23, 0xa0527p-20, 0xa9070dp-21, 32.0, 2.0};
static double fast_rules_68859057_argument1[] = {0xc1f2b1p-24, -0x2c91bdp-19, 0x1b477dp-20, 0x13333333333333p-54, 0xd256e1p-23, -0x29ced3p-18, -0x8dd747p-24, 0xdbc147p-24, 0xd2195p-18, 0x9585b3p-23};
static double fast_rules_68859057_argument2[] = {0x946e93p-23, -0xef04c5p-23, -0xc8e05p-18, 0xb23601p-21, 0x53b69dp-22, -1.5, -0x41babfp-24, 0xad0c23p-23, -0xb9792fp-20, 0.25};
static const uint64_t fast_rules_68859057_inputs[] = {
    67, 0, 0, 0, 0,
    -184, 0, 1, 1, 1,
    -213, 0, 2, 2, 2,
    283, 0, 3, 3, 3,
    83, 0, 4, 4, 4,
    -193, 0, 5, 5, 5,
    -15, 0, 6, 6, 6,
    47, 0, 7, 7, 7,
    -347, 0, 8, 8, 8,
    13, 0, 9, 9, 9,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch rounded_in_line.
NOINLINE int64_t fast_rules_38011221(double x) {
  return (int64_t)(__builtin_round(x) + 0x13333333333333p-54);
}
static double fast_rules_38011221_argument0[] = {0x866413p-20, -0xbe83c5p-23, 3.0, 0x15555555555555p-54, -0xe67253p-21, -0x31250fp-23, 0x43de77p-22, 0x30575fp-23, 0x65fc39p-20, 0xc6df81p-22};
static const uint64_t fast_rules_38011221_inputs[] = {
    8, 0, 0,
    0, 0, 1,
    3, 0, 2,
    0, 0, 3,
    -6, 0, 4,
    0, 0, 5,
    1, 0, 6,
    0, 0, 7,
    6, 0, 8,
    3, 0, 9,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch sine_beside_cosine.
NOINLINE int32_t fast_rules_55909541(double x, double y, int32_t k) {
  if (k & 1) {
    double t = 16 * __builtin_sin(x);
    o2_double[0] = (int32_t)(t * 4 + 0x13333333333333p-54) | 1;
  }
  if (k & 2) {
    double t2 = 16 * __builtin_cos(x);
    o2_double[1] = (int32_t)(t2 * 4 + 0x13333333333333p-54) | 1;
  }
  return 0;
}
static double fast_rules_55909541_argument0[] = {0x2c25e5p-20, -0x2ed6e3p-23, -0x471147p-22, 0xbc7233p-20, -0x6e4afp-17, 0xb2d5dfp-20, 0x174f83p-19, 0x87b31bp-23, 0x41e7f1p-24, -0xd7a997p-23};
static double fast_rules_55909541_argument1[] = {0x4f0fd1p-20, -0xa7ce9fp-21, 0x61bb11p-23, 0x6b70b5p-21, 0x1cc28f5c28f5c3p-49, -0x139d4fp-20, 0xe466d1p-21, 1.0, 0x678417p-25, -0x1d0119p-20};
static const uint64_t fast_rules_55909541_inputs[] = {
    0xc47fc7e470ef8000, 219, 0, 0, 3,
    0x9b7f337d582d0000, 67, 1, 1, 1,
    0x80e60a6267eb0000, 149, 2, 2, 2,
    0xae8253c571040000, 10, 3, 3, 0,
    0x55e744e479c10000, 180, 4, 4, 1,
    0x6312484078c20000, 183, 5, 5, 2,
    0x1460086cf7038000, 18, 6, 6, 3,
    0x23ec3c97d9618000, 190, 7, 7, 0,
    0x9a0f4c5dd1638000, 82, 8, 8, 1,
    0x385139d141644000, 84, 9, 9, 0,
};
static const uint64_t fast_rules_55909541_palette[] = {2, -1, 0x3ac7ae4a, 0x7ffffffe, 65535, 1, 0xfbe3e50d, 5};
static const struct Array fast_rules_55909541_arrays[] = {{o2_double, 2, DOUBLE, 'o'}, {0}};
#endif

#if defined ALL && defined __GNUC__
// From the sketch sine_beside_cosine.
NOINLINE int32_t fast_rules_77580979(double x, double y, int32_t k) {
  int32_t t = k & 1;
  if (t)
    o2_double[0] = (int32_t)(16 * __builtin_sin(x) * 4 + 0x13333333333333p-54) | 1;
  double t2 = 16 * __builtin_cos(x);
  o2_double[1] = (int32_t)(t2 * 4 + 0x13333333333333p-54) | 1;
  return 0;
}
static double fast_rules_77580979_argument0[] = {-0x1de197p-22, 0x1176edp-19, 0x585321p-20, -0x1b8fc1p-20, 0x142713p-18, 1.0, 0x4b77e7p-23, 0x6f43ebp-23, -1.0, -0x62d42bp-23};
static double fast_rules_77580979_argument1[] = {1.5, 3.0, 0x9098c7p-23, 0x556cc3p-19, 0xb5951bp-20, 0xce3b41p-23, 5.61669921875, 0x438371p-19, 0x5b9091p-26, 0x145d1745d1745dp-54};
static const uint64_t fast_rules_77580979_inputs[] = {
    0x5dcedd8b1e9a8000, 234, 0, 0, 3,
    0xc5d63d1f578a8000, 92, 1, 1, 0,
    0x51ba690e472e0000, 145, 2, 2, 1,
    0xb2602005fc0d4000, 144, 3, 3, 2,
    0x70cffb52de548000, 35, 4, 4, 1,
    0xcb1e4fb8578a8000, 171, 5, 5, 0,
    0x6d1966724298000, 116, 6, 6, 0,
    0xc57ea15908ef8000, 1, 7, 7, 0,
    0xecedaff19de10000, 206, 8, 8, 3,
    0x51ba690e472e0000, 26, 9, 9, 1,
};
static const uint64_t fast_rules_77580979_palette[] = {8, 0x9a5b295e, 0x7ffffffe, 0xffffffff80000000, 65537, 2, -2, 1};
static const struct Array fast_rules_77580979_arrays[] = {{o2_double, 2, DOUBLE, 'o'}, {0}};
#endif

#if defined ALL && defined __GNUC__
// From the sketch sine_beside_cosine.
NOINLINE int32_t fast_rules_9161127(double x, double y, int32_t k) {
  if (k & 1) {
    double t = 16 * __builtin_sin(x);
    o2_double[0] = (int32_t)(t * 4 + 0x13333333333333p-54) | 1;
  }
  if (k & 2) {
    double t2 = 16 * __builtin_cos(-x);
    o2_double[1] = (int32_t)(t2 * 4 + 0x13333333333333p-54) | 1;
  }
  return 0;
}
static double fast_rules_9161127_argument0[] = {0x2c25e5p-20, -0x471147p-22, -0x2ed6e3p-23, 0xbc7233p-20, -0x6e4afp-17, 0xb2d5dfp-20, 0x174f83p-19, 0x87b31bp-23, 0x41e7f1p-24, -0xd7a997p-23};
static double fast_rules_9161127_argument1[] = {0x4f0fd1p-20, 0x61bb11p-23, -0xa7ce9fp-21, 0x6b70b5p-21, 0x1cc28f5c28f5c3p-49, -0x139d4fp-20, 0xe466d1p-21, 1.0, 0x678417p-25, -0x1d0119p-20};
static const uint64_t fast_rules_9161127_inputs[] = {
    0xc47fc7e470ef8000, 219, 0, 0, 3,
    0x80e60a6267eb0000, 149, 1, 1, 2,
    0x9b7f337d582d0000, 67, 2, 2, 1,
    0xae8253c571040000, 10, 3, 3, 0,
    0x55e744e479c10000, 180, 4, 4, 1,
    0x6312484078c20000, 183, 5, 5, 2,
    0x1460086cf7038000, 18, 6, 6, 3,
    0x23ec3c97d9618000, 190, 7, 7, 0,
    0x9a0f4c5dd1638000, 82, 8, 8, 1,
    0x385139d141644000, 84, 9, 9, 0,
};
static const uint64_t fast_rules_9161127_palette[] = {2, -1, 0x3ac7ae4a, 0x7ffffffe, 65535, 1, 0xfbe3e50d, 5};
static const struct Array fast_rules_9161127_arrays[] = {{o2_double, 2, DOUBLE, 'o'}, {0}};
#endif

#if defined ALL && defined __GNUC__
// From the sketch sine_beside_cosine.
NOINLINE int32_t fast_rules_97999903(double x, double y, int32_t k) {
  if (k & 1) {
    double t = 16 * __builtin_sin(x);
    o2_double[0] = (int32_t)(t * 4 + 0x13333333333333p-54) | 1;
  }
  if (k & 2) {
    double t2 = 16 * __builtin_cos(y);
    o2_double[1] = (int32_t)(t2 * 4 + 0x13333333333333p-54) | 1;
  }
  return 0;
}
static double fast_rules_97999903_argument0[] = {0x2c25e5p-20, -0x2ed6e3p-23, 0xb2d5dfp-20, 0xbc7233p-20, -0x6e4afp-17, 0x87b31bp-23, 0x41e7f1p-24, -0x471147p-22, -0xd7a997p-23, 0x174f83p-19};
static double fast_rules_97999903_argument1[] = {0x4f0fd1p-20, -0xa7ce9fp-21, -0x139d4fp-20, 0x6b70b5p-21, 0x1cc28f5c28f5c3p-49, 1.0, 0x678417p-25, 0x61bb11p-23, -0x1d0119p-20, 0xe466d1p-21};
static const uint64_t fast_rules_97999903_inputs[] = {
    0xbfb8cf8b39b30000, 219, 0, 0, 3,
    0x9b7f337d582d0000, 67, 1, 1, 1,
    0x69a6392949eb0000, 183, 2, 2, 2,
    0xae8253c571040000, 10, 3, 3, 0,
    0x55e744e479c10000, 180, 4, 4, 1,
    0x23ec3c97d9618000, 190, 5, 5, 0,
    0x9a0f4c5dd1638000, 82, 6, 6, 1,
    0x580cc9efa548000, 149, 7, 7, 2,
    0x385139d141644000, 84, 8, 8, 0,
    0x9976f970f9848000, 18, 9, 9, 3,
};
static const uint64_t fast_rules_97999903_palette[] = {2, -1, 0x3ac7ae4a, 0x7ffffffe, 65535, 1, 0xfbe3e50d, 5};
static const struct Array fast_rules_97999903_arrays[] = {{o2_double, 2, DOUBLE, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch terms_cancelled.
NOINLINE int32_t fast_rules_21257373(double x, double y, double z) {
  double t = 0.5 - x;
  double first = t;
  return (int32_t)(16 * (first - (z - x)) * 4 + 0x13333333333333p-54);
}
static double fast_rules_21257373_argument0[] = {-4.0, 4.0, 0x7cd81dp-22, -0xdd27f5p-21, -0xbea8efp-24, 0x56d045p-21, 0x77ea9dp-22, 0xb70b1dp-23, 0xc57d79p-22, 0xf9bcdfp-23};
static double fast_rules_21257373_argument1[] = {0xa7d095p-23, 0x1ce173p-20, 128.0, -2.5, 0xa908f5p-27, 0xb6ec4fp-21, -0xa62afbp-23, 0x4b1b17p-19, 0xe51a0dp-24, 0xfce9f7p-21};
static double fast_rules_21257373_argument2[] = {-3.0, 0x16db6db6db6db7p-52, -0xf385cdp-22, 0x952e2dp-21, -1.4938812255859375, -2.0, -0x2f5061p-22, 0x292109p-23, 16.0, 0xe89c69p-22};
static const uint64_t fast_rules_21257373_inputs[] = {
    224, 0, 0, 0, 0,
    -59, 0, 1, 1, 1,
    275, 0, 2, 2, 2,
    -266, 0, 3, 3, 3,
    127, 0, 4, 4, 4,
    160, 0, 5, 5, 5,
    79, 0, 6, 6, 6,
    11, 0, 7, 7, 7,
    -991, 0, 8, 8, 8,
    -200, 0, 9, 9, 9,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch trigonometric_ratios.
NOINLINE int32_t fast_rules_50674976(double x, double y) {
  return (int32_t)(16 * (__builtin_sin(x) * __builtin_tan(x)) * 4 + 0x13333333333333p-54);
}
static double fast_rules_50674976_argument0[] = {0x993a03p-23, -0xcfd83fp-22, 0x84c087p-20, 8.0, -0xef9afdp-24, 0x9249249249249p-54, 0x4c8f5c28f5c29p-45, -0x402f95p-22, 0.5, 0xf604b7p-21};
static double fast_rules_50674976_argument1[] = {0xaa3ff1p-23, -8.0465087890625, 0x5d880fp-26, 0xd22023p-21, 0xb38f6dp-24, 0x19bae1p-20, -0x3923f1p-21, -0x27063fp-18, 0xf25133p-24, -0x6f21edp-23};
static const uint64_t fast_rules_50674976_inputs[] = {
    152, 0, 0, 0,
    0, 0, 1, 1,
    -121, 0, 2, 2,
    -430, 0, 3, 3,
    70, 0, 4, 4,
    1, 0, 5, 5,
    23, 0, 6, 6,
    84, 0, 7, 7,
    17, 0, 8, 8,
    377, 0, 9, 9,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch trigonometric_ratios.
NOINLINE int32_t fast_rules_79900345(double x, double y) {
  return (int32_t)(16 * __builtin_cos(__builtin_atan(x)) * 4 + 0x13333333333333p-54);
}
static double fast_rules_79900345_argument0[] = {0x962081p-24, -0xc6288bp-21, 0x13c4e1p-20, 0x48dcddp-19, 0x13333333333333p-54, 0xca0a63p-24, -0xf158adp-23, -1.0, 0xccccccccccccdp-55, -0.5};
static double fast_rules_79900345_argument1[] = {4.0, 0x14c3fbp-23, 0x40b5bfp-22, 0x9570a3d70a3d7p-47, -0x5b2fa7p-19, 65536.0, 2.0, 0x452aa3p-20, 0xf58a3bp-22, 0xc4d597p-21};
static const uint64_t fast_rules_79900345_inputs[] = {
    55, 0, 0, 0,
    10, 0, 1, 1,
    40, 0, 2, 2,
    7, 0, 3, 3,
    61, 0, 4, 4,
    50, 0, 5, 5,
    30, 0, 6, 6,
    45, 0, 7, 7,
    63, 0, 8, 8,
    57, 0, 9, 9,
};
#endif

#if defined __GNUC__
// From the sketch trigonometric_ratios.
NOINLINE int32_t fast_rules_98551322(double x, double y) {
  return (int32_t)(16 * __builtin_sin(__builtin_atan(x)) * 4 + 0x13333333333333p-54);
}
static double fast_rules_98551322_argument0[] = {-0x52064fp-19, 255.0, 0xf3fab3p-21, -0.5, 0xda6875p-24, 0x9e08b5p-23, 0x8a26b9p-25, 0x51255bp-19, 0x8e374fp-20, 0xcb4e97p-23};
static double fast_rules_98551322_argument1[] = {-0xce1595p-21, 0xfaa82dp-24, 0x1ef871p-24, -0xd69ca9p-23, 0x9f97fbp-23, 0x4389e9p-22, 0x722c8bp-23, 256.0, -0xab21dfp-23, 0xb641c7p-21};
static const uint64_t fast_rules_98551322_inputs[] = {
    -63, 0, 0, 0,
    64, 0, 1, 1,
    63, 0, 2, 2,
    -28, 0, 3, 3,
    41, 0, 4, 4,
    50, 0, 5, 5,
    16, 0, 6, 6,
    63, 0, 7, 7,
    63, 0, 8, 8,
    54, 0, 9, 9,
};
#endif

#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
NOINLINE double rounding_modes_3980565(double x, double y) {
  if (x != y && x >= -128.0)
    return 50;
  return __builtin_fma(0x10000000000001p-45, -0.5, -0x10000000000001p-45);
}
static double rounding_modes_3980565_argument0[] = {2.0, 2.0, 1.0, 0.000244140625, 0x1p-1022, 0x1p-1022, 2.5, 4294967295.5, 0x1ffff000000001p-37, -2.0, 4294967295.5, 128.0, -128.0, -0.5, 0.5, 0.0078125, 256.0, 4294967295.5, 0.5, 0.5, (double)NAN, -1.5, 0x1fffffffffffffp-47, -0x10000000000001p-45};
static double rounding_modes_3980565_argument1[] = {2251799813685247.0, -65535.5, -0.5, 1.5, 0x10000000000001p-45, 0x1fffffffffffffp-46, 255.0, 4294967295.5, 50.0, 65535.5, -0x10000000000001p-53, -0x10000000000001p-45, 0x19249249249249p-51, -0x1ffffffff00001p-21, -128.0, 4294967295.5, 4294967295.5, 0x1p63, 256.0, 0x1fc00000000001p-46, 128.0, 0.5, 0x145d1745d1745dp-54, -1.5};
static const uint64_t rounding_modes_3980565_inputs[] = {
    0x4049000000000000, 0, 0, 0,
    0x4049000000000000, 0, 1, 1,
    0x4049000000000000, 0, 2, 2,
    0x4049000000000000, 0, 3, 3,
    0x4049000000000000, 0, 4, 4,
    0x4049000000000000, 0, 5, 5,
    0x4049000000000000, 0, 6, 6,
    0xc068000000000002, 0, 7, 7,
    0x4049000000000000, 0, 8, 8,
    0x4049000000000000, 0, 9, 9,
    0x4049000000000000, 0, 10, 10,
    0x4049000000000000, 0, 11, 11,
    0x4049000000000000, 0, 12, 12,
    0x4049000000000000, 0, 13, 13,
    0x4049000000000000, 0, 14, 14,
    0x4049000000000000, 0, 15, 15,
    0x4049000000000000, 0, 16, 16,
    0x4049000000000000, 0, 17, 17,
    0x4049000000000000, 0, 18, 18,
    0x4049000000000000, 0, 19, 19,
    0xc068000000000002, 0, 20, 20,
    0x4049000000000000, 0, 21, 21,
    0x4049000000000000, 0, 22, 22,
    0xc068000000000002, 0, 23, 23,
};
#endif

#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
NOINLINE int32_t rounding_modes_8663595(uint64_t n) {
  for (uint64_t i = 0; i < n; i++)
    d65_double[i] = (double)i > 0 ? (double)i : -(double)i;
  return 0;
}
static const uint64_t rounding_modes_8663595_inputs[] = {
    0xe3f5c1d299780000, 80, 20,
    0xc60d626b99600000, 129, 0,
    0xdaecd584ad1c0000, 80, 33,
    0x4d0eb68d67980000, 17, 0,
    0xe4891871fdc58000, 132, 31,
    0x7c2454004ccc0000, 203, 33,
    0xdb3603d9523d8000, 196, 33,
    0x11d73770575a8000, 208, 32,
};
static const uint64_t rounding_modes_8663595_palette[] = {0x1000001, 0x4abd47ad, 7, 0x1000001, 0xffffffff, 1, 0x1000001, 2};
static const struct Array rounding_modes_8663595_arrays[] = {{d65_double, 65, DOUBLE, 'd'}, {0}};
#endif

NOINLINE static uint64_t Call(int number, const uint64_t *in) {
  switch (number) {
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
  case 0: return Bits(ROUNDING(FE_TOWARDZERO, directed_rules_30178046, directed_rules_30178046_argument0[in[0]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
  case 1: return Bits(ROUNDING(FE_DOWNWARD, directed_rules_46097476, directed_rules_46097476_argument0[in[0]]));
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
  case 2: return Bits(ROUNDING(FE_UPWARD, directed_rules_11315231, directed_rules_11315231_argument0[in[0]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
  case 3: return Bits(ROUNDING(FE_UPWARD, directed_rules_5506053, directed_rules_5506053_argument0[in[0]]));
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
  case 4: return Bits(ROUNDING(FE_TOWARDZERO, directed_rules_9450982, directed_rules_9450982_argument0[in[0]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
  case 5: return Bits(ROUNDING(FE_TOWARDZERO, directed_rules_61240442, directed_rules_61240442_argument0[in[0]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
  case 6: return Bits(ROUNDING(FE_UPWARD, directed_rules_15589601, directed_rules_15589601_argument0[in[0]], directed_rules_15589601_argument1[in[1]], directed_rules_15589601_argument2[in[2]]));
#endif
#if defined ALL
  case 7: return Bits(directed_rules_62725332(in[0]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
  case 8: return Bits(ROUNDING(FE_TOWARDZERO, directed_rules_26206445, directed_rules_26206445_argument0[in[0]], directed_rules_26206445_argument1[in[1]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
  case 9: return Bits(ROUNDING(FE_DOWNWARD, directed_rules_65175895, directed_rules_65175895_argument0[in[0]], directed_rules_65175895_argument1[in[1]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__)) && (defined __clang__ || __GNUC__ >= 12)
  case 10: return ROUNDING(FE_DOWNWARD, directed_rules_1921965, directed_rules_1921965_argument0[in[0]], directed_rules_1921965_argument1[in[1]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__)) && (defined __clang__ || __GNUC__ >= 12)
  case 11: return ROUNDING(FE_TOWARDZERO, directed_rules_57922609, directed_rules_57922609_argument0[in[0]], directed_rules_57922609_argument1[in[1]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
  case 12: return Bits(ROUNDING(FE_DOWNWARD, directed_rules_3352113, directed_rules_3352113_argument0[in[0]], directed_rules_3352113_argument1[in[1]], Real(in[2])));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
  case 13: return Bits(ROUNDING(FE_DOWNWARD, directed_rules_90751623, directed_rules_90751623_argument0[in[0]], directed_rules_90751623_argument1[in[1]], Real(in[2])));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
  case 14: return Bits(ROUNDING(FE_UPWARD, directed_rules_2663529, directed_rules_2663529_argument0[in[0]], directed_rules_2663529_argument1[in[1]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
  case 15: return Bits(ROUNDING(FE_UPWARD, directed_rules_9161832, directed_rules_9161832_argument0[in[0]], directed_rules_9161832_argument1[in[1]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
  case 16: return Bits(ROUNDING(FE_UPWARD, directed_rules_29044921, directed_rules_29044921_argument0[in[0]], directed_rules_29044921_argument1[in[1]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
  case 17: return Bits(ROUNDING(FE_UPWARD, directed_rules_5275195, directed_rules_5275195_argument0[in[0]], directed_rules_5275195_argument1[in[1]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
  case 18: return Bits(ROUNDING(FE_DOWNWARD, directed_rules_6686212, directed_rules_6686212_argument0[in[0]], directed_rules_6686212_argument1[in[1]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
  case 19: return Bits(ROUNDING(FE_DOWNWARD, directed_rules_71168771, directed_rules_71168771_argument0[in[0]], directed_rules_71168771_argument1[in[1]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
  case 20: return Bits(ROUNDING(FE_TOWARDZERO, directed_rules_95958191, directed_rules_95958191_argument0[in[0]], directed_rules_95958191_argument1[in[1]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
  case 21: return Bits(ROUNDING(FE_TOWARDZERO, directed_rules_73466495, directed_rules_73466495_argument0[in[0]], directed_rules_73466495_argument1[in[1]], directed_rules_73466495_argument2[in[2]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
  case 22: return Bits(ROUNDING(FE_DOWNWARD, directed_rules_3483224, directed_rules_3483224_argument0[in[0]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
  case 23: return Bits(ROUNDING(FE_UPWARD, directed_rules_6726340, directed_rules_6726340_argument0[in[0]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
  case 24: return Bits(ROUNDING(FE_UPWARD, directed_rules_30626611, directed_rules_30626611_argument0[in[0]], directed_rules_30626611_argument1[in[1]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
  case 25: return Bits(ROUNDING(FE_UPWARD, directed_rules_43868195, directed_rules_43868195_argument0[in[0]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
  case 26: return Bits(ROUNDING(FE_TOWARDZERO, directed_rules_95123404, directed_rules_95123404_argument0[in[0]], directed_rules_95123404_argument1[in[1]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
  case 27: return Bits(ROUNDING(FE_DOWNWARD, directed_rules_52656797, directed_rules_52656797_argument0[in[0]], in[1]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
  case 28: return Bits(ROUNDING(FE_TOWARDZERO, directed_rules_28858367, Real(in[0])));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
  case 29: return Bits(ROUNDING(FE_DOWNWARD, directed_rules_596294, Real(in[0])));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
  case 30: return Bits(ROUNDING(FE_DOWNWARD, directed_rules_9616464, Real(in[0])));
#endif
  case 31: return fast_math_1273035(a48_float + in[0], b48_i64 + in[1], c48_i64 + in[2]);
#if defined __GNUC__
  case 32: return fast_math_7363778(fast_math_7363778_argument0[in[0]], fast_math_7363778_argument1[in[1]], fast_math_7363778_argument2[in[2]], in[3]);
#endif
#if defined ALL
  case 33: return fast_rules_14090402(fast_rules_14090402_argument0[in[0]], fast_rules_14090402_argument1[in[1]]);
#endif
#if defined ALL
  case 34: return fast_rules_22153019(fast_rules_22153019_argument0[in[0]], fast_rules_22153019_argument1[in[1]]);
#endif
#if defined ALL
  case 35: return fast_rules_60991873(fast_rules_60991873_argument0[in[0]], fast_rules_60991873_argument1[in[1]]);
#endif
  case 36: return fast_rules_21914807(fast_rules_21914807_argument0[in[0]], fast_rules_21914807_argument1[in[1]], fast_rules_21914807_argument2[in[2]]);
#if defined ALL
  case 37: return fast_rules_60744973(fast_rules_60744973_argument0[in[0]], fast_rules_60744973_argument1[in[1]], fast_rules_60744973_argument2[in[2]]);
#endif
#if defined ALL
  case 38: return fast_rules_91438510(fast_rules_91438510_argument0[in[0]], fast_rules_91438510_argument1[in[1]], fast_rules_91438510_argument2[in[2]]);
#endif
#if defined ALL && defined __GNUC__
  case 39: return fast_rules_51369717(fast_rules_51369717_argument0[in[0]], fast_rules_51369717_argument1[in[1]], fast_rules_51369717_argument2[in[2]]);
#endif
#if defined ALL && defined __GNUC__
  case 40: return fast_rules_19998703(fast_rules_19998703_argument0[in[0]], fast_rules_19998703_argument1[in[1]]);
#endif
#if defined ALL && defined __GNUC__
  case 41: return fast_rules_92514389(fast_rules_92514389_argument0[in[0]], fast_rules_92514389_argument1[in[1]]);
#endif
#if defined ALL && defined __GNUC__
  case 42: return fast_rules_23615832(fast_rules_23615832_argument0[in[0]], fast_rules_23615832_argument1[in[1]]);
#endif
#if defined ALL && defined __GNUC__
  case 43: return fast_rules_43390273(fast_rules_43390273_argument0[in[0]], fast_rules_43390273_argument1[in[1]]);
#endif
#if defined ALL && defined __GNUC__
  case 44: return fast_rules_94387579(fast_rules_94387579_argument0[in[0]], fast_rules_94387579_argument1[in[1]]);
#endif
#if defined ALL
  case 45: return fast_rules_38673355(fast_rules_38673355_argument0[in[0]], fast_rules_38673355_argument1[in[1]]);
#endif
#if defined ALL
  case 46: return fast_rules_99204669(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 47: return fast_rules_40946317(fast_rules_40946317_argument0[in[0]], fast_rules_40946317_argument1[in[1]]);
#endif
#if defined ALL && defined __GNUC__
  case 48: return fast_rules_58036791(fast_rules_58036791_argument0[in[0]], fast_rules_58036791_argument1[in[1]]);
#endif
#if defined ALL
  case 49: return fast_rules_17213771(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 50: return fast_rules_68075117(fast_rules_68075117_argument0[in[0]], fast_rules_68075117_argument1[in[1]]);
#endif
#if defined ALL
  case 51: return fast_rules_18500280(fast_rules_18500280_argument0[in[0]], fast_rules_18500280_argument1[in[1]]);
#endif
#if defined ALL && defined __GNUC__
  case 52: return fast_rules_49372423(fast_rules_49372423_argument0[in[0]]);
#endif
#if defined __GNUC__
  case 53: return fast_rules_3765061(fast_rules_3765061_argument0[in[0]], fast_rules_3765061_argument1[in[1]], fast_rules_3765061_argument2[in[2]]);
#endif
#if defined ALL && defined __GNUC__
  case 54: return fast_rules_46178915(fast_rules_46178915_argument0[in[0]], fast_rules_46178915_argument1[in[1]], fast_rules_46178915_argument2[in[2]]);
#endif
#if defined ALL
  case 55: return fast_rules_21005256(fast_rules_21005256_argument0[in[0]], fast_rules_21005256_argument1[in[1]]);
#endif
#if defined ALL
  case 56: return fast_rules_33655377(fast_rules_33655377_argument0[in[0]], fast_rules_33655377_argument1[in[1]]);
#endif
#if defined ALL
  case 57: return fast_rules_46535403(fast_rules_46535403_argument0[in[0]], fast_rules_46535403_argument1[in[1]]);
#endif
#if defined ALL
  case 58: return fast_rules_52470299(fast_rules_52470299_argument0[in[0]], fast_rules_52470299_argument1[in[1]], fast_rules_52470299_argument2[in[2]]);
#endif
#if defined ALL
  case 59: return fast_rules_56194104(fast_rules_56194104_argument0[in[0]], fast_rules_56194104_argument1[in[1]], fast_rules_56194104_argument2[in[2]]);
#endif
#if defined ALL
  case 60: return fast_rules_70639106(fast_rules_70639106_argument0[in[0]], fast_rules_70639106_argument1[in[1]], fast_rules_70639106_argument2[in[2]]);
#endif
#if defined ALL
  case 61: return fast_rules_19498487(fast_rules_19498487_argument0[in[0]], fast_rules_19498487_argument1[in[1]]);
#endif
#if defined ALL
  case 62: return fast_rules_25071465(fast_rules_25071465_argument0[in[0]], fast_rules_25071465_argument1[in[1]]);
#endif
#if defined ALL
  case 63: return fast_rules_40982483(fast_rules_40982483_argument0[in[0]], fast_rules_40982483_argument1[in[1]]);
#endif
#if defined ALL
  case 64: return fast_rules_2490367(fast_rules_2490367_argument0[in[0]], fast_rules_2490367_argument1[in[1]], fast_rules_2490367_argument2[in[2]]);
#endif
#if defined ALL && defined __GNUC__
  case 65: return fast_rules_68859057(fast_rules_68859057_argument0[in[0]], fast_rules_68859057_argument1[in[1]], fast_rules_68859057_argument2[in[2]]);
#endif
#if defined ALL && defined __GNUC__
  case 66: return fast_rules_38011221(fast_rules_38011221_argument0[in[0]]);
#endif
#if defined ALL && defined __GNUC__
  case 67: return fast_rules_55909541(fast_rules_55909541_argument0[in[0]], fast_rules_55909541_argument1[in[1]], in[2]);
#endif
#if defined ALL && defined __GNUC__
  case 68: return fast_rules_77580979(fast_rules_77580979_argument0[in[0]], fast_rules_77580979_argument1[in[1]], in[2]);
#endif
#if defined ALL && defined __GNUC__
  case 69: return fast_rules_9161127(fast_rules_9161127_argument0[in[0]], fast_rules_9161127_argument1[in[1]], in[2]);
#endif
#if defined ALL && defined __GNUC__
  case 70: return fast_rules_97999903(fast_rules_97999903_argument0[in[0]], fast_rules_97999903_argument1[in[1]], in[2]);
#endif
#if defined ALL
  case 71: return fast_rules_21257373(fast_rules_21257373_argument0[in[0]], fast_rules_21257373_argument1[in[1]], fast_rules_21257373_argument2[in[2]]);
#endif
#if defined ALL && defined __GNUC__
  case 72: return fast_rules_50674976(fast_rules_50674976_argument0[in[0]], fast_rules_50674976_argument1[in[1]]);
#endif
#if defined ALL && defined __GNUC__
  case 73: return fast_rules_79900345(fast_rules_79900345_argument0[in[0]], fast_rules_79900345_argument1[in[1]]);
#endif
#if defined __GNUC__
  case 74: return fast_rules_98551322(fast_rules_98551322_argument0[in[0]], fast_rules_98551322_argument1[in[1]]);
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
  case 75: return Bits(ROUNDING(FE_DOWNWARD, rounding_modes_3980565, rounding_modes_3980565_argument0[in[0]], rounding_modes_3980565_argument1[in[1]]));
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
  case 76: return ROUNDING(FE_UPWARD, rounding_modes_8663595, in[0]);
#endif
  }
  return 0;
}

// The table is reached through a volatile pointer, which hides the inputs from the optimiser.
static const struct Case cases[] = {
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
    {"directed_rules_30178046", 0, directed_rules_30178046_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
    {"directed_rules_46097476", 1, directed_rules_46097476_inputs, 12, 3, 0, 0},
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
    {"directed_rules_11315231", 2, directed_rules_11315231_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
    {"directed_rules_5506053", 3, directed_rules_5506053_inputs, 12, 3, 0, 0},
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
    {"directed_rules_9450982", 4, directed_rules_9450982_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
    {"directed_rules_61240442", 5, directed_rules_61240442_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
    {"directed_rules_15589601", 6, directed_rules_15589601_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"directed_rules_62725332", 7, directed_rules_62725332_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
    {"directed_rules_26206445", 8, directed_rules_26206445_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
    {"directed_rules_65175895", 9, directed_rules_65175895_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__)) && (defined __clang__ || __GNUC__ >= 12)
    {"directed_rules_1921965", 10, directed_rules_1921965_inputs, 12, 4, directed_rules_1921965_palette, directed_rules_1921965_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__)) && (defined __clang__ || __GNUC__ >= 12)
    {"directed_rules_57922609", 11, directed_rules_57922609_inputs, 12, 4, directed_rules_57922609_palette, directed_rules_57922609_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
    {"directed_rules_3352113", 12, directed_rules_3352113_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
    {"directed_rules_90751623", 13, directed_rules_90751623_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
    {"directed_rules_2663529", 14, directed_rules_2663529_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
    {"directed_rules_9161832", 15, directed_rules_9161832_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
    {"directed_rules_29044921", 16, directed_rules_29044921_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
    {"directed_rules_5275195", 17, directed_rules_5275195_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
    {"directed_rules_6686212", 18, directed_rules_6686212_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
    {"directed_rules_71168771", 19, directed_rules_71168771_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
    {"directed_rules_95958191", 20, directed_rules_95958191_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
    {"directed_rules_73466495", 21, directed_rules_73466495_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
    {"directed_rules_3483224", 22, directed_rules_3483224_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
    {"directed_rules_6726340", 23, directed_rules_6726340_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
    {"directed_rules_30626611", 24, directed_rules_30626611_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
    {"directed_rules_43868195", 25, directed_rules_43868195_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
    {"directed_rules_95123404", 26, directed_rules_95123404_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
    {"directed_rules_52656797", 27, directed_rules_52656797_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
    {"directed_rules_28858367", 28, directed_rules_28858367_inputs, 4, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
    {"directed_rules_596294", 29, directed_rules_596294_inputs, 4, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
    {"directed_rules_9616464", 30, directed_rules_9616464_inputs, 4, 3, 0, 0},
#endif
    {"fast_math_1273035", 31, fast_math_1273035_inputs, 7, 5, fast_math_1273035_palette, fast_math_1273035_arrays},
#if defined __GNUC__
    {"fast_math_7363778", 32, fast_math_7363778_inputs, 24, 6, fast_math_7363778_palette, fast_math_7363778_arrays},
#endif
#if defined ALL
    {"fast_rules_14090402", 33, fast_rules_14090402_inputs, 10, 4, 0, 0},
#endif
#if defined ALL
    {"fast_rules_22153019", 34, fast_rules_22153019_inputs, 10, 4, 0, 0},
#endif
#if defined ALL
    {"fast_rules_60991873", 35, fast_rules_60991873_inputs, 10, 4, 0, 0},
#endif
    {"fast_rules_21914807", 36, fast_rules_21914807_inputs, 10, 5, 0, 0},
#if defined ALL
    {"fast_rules_60744973", 37, fast_rules_60744973_inputs, 10, 5, 0, 0},
#endif
#if defined ALL
    {"fast_rules_91438510", 38, fast_rules_91438510_inputs, 10, 5, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"fast_rules_51369717", 39, fast_rules_51369717_inputs, 10, 5, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"fast_rules_19998703", 40, fast_rules_19998703_inputs, 10, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"fast_rules_92514389", 41, fast_rules_92514389_inputs, 10, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"fast_rules_23615832", 42, fast_rules_23615832_inputs, 10, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"fast_rules_43390273", 43, fast_rules_43390273_inputs, 10, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"fast_rules_94387579", 44, fast_rules_94387579_inputs, 9, 4, 0, 0},
#endif
#if defined ALL
    {"fast_rules_38673355", 45, fast_rules_38673355_inputs, 10, 4, 0, 0},
#endif
#if defined ALL
    {"fast_rules_99204669", 46, fast_rules_99204669_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"fast_rules_40946317", 47, fast_rules_40946317_inputs, 10, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"fast_rules_58036791", 48, fast_rules_58036791_inputs, 9, 4, 0, 0},
#endif
#if defined ALL
    {"fast_rules_17213771", 49, fast_rules_17213771_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"fast_rules_68075117", 50, fast_rules_68075117_inputs, 10, 4, 0, 0},
#endif
#if defined ALL
    {"fast_rules_18500280", 51, fast_rules_18500280_inputs, 10, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"fast_rules_49372423", 52, fast_rules_49372423_inputs, 10, 3, 0, 0},
#endif
#if defined __GNUC__
    {"fast_rules_3765061", 53, fast_rules_3765061_inputs, 10, 5, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"fast_rules_46178915", 54, fast_rules_46178915_inputs, 10, 5, 0, 0},
#endif
#if defined ALL
    {"fast_rules_21005256", 55, fast_rules_21005256_inputs, 10, 4, 0, 0},
#endif
#if defined ALL
    {"fast_rules_33655377", 56, fast_rules_33655377_inputs, 10, 4, 0, 0},
#endif
#if defined ALL
    {"fast_rules_46535403", 57, fast_rules_46535403_inputs, 10, 4, 0, 0},
#endif
#if defined ALL
    {"fast_rules_52470299", 58, fast_rules_52470299_inputs, 10, 5, 0, 0},
#endif
#if defined ALL
    {"fast_rules_56194104", 59, fast_rules_56194104_inputs, 10, 5, 0, 0},
#endif
#if defined ALL
    {"fast_rules_70639106", 60, fast_rules_70639106_inputs, 10, 5, 0, 0},
#endif
#if defined ALL
    {"fast_rules_19498487", 61, fast_rules_19498487_inputs, 10, 4, 0, 0},
#endif
#if defined ALL
    {"fast_rules_25071465", 62, fast_rules_25071465_inputs, 10, 4, 0, 0},
#endif
#if defined ALL
    {"fast_rules_40982483", 63, fast_rules_40982483_inputs, 10, 4, 0, 0},
#endif
#if defined ALL
    {"fast_rules_2490367", 64, fast_rules_2490367_inputs, 10, 5, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"fast_rules_68859057", 65, fast_rules_68859057_inputs, 10, 5, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"fast_rules_38011221", 66, fast_rules_38011221_inputs, 10, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"fast_rules_55909541", 67, fast_rules_55909541_inputs, 10, 5, fast_rules_55909541_palette, fast_rules_55909541_arrays},
#endif
#if defined ALL && defined __GNUC__
    {"fast_rules_77580979", 68, fast_rules_77580979_inputs, 10, 5, fast_rules_77580979_palette, fast_rules_77580979_arrays},
#endif
#if defined ALL && defined __GNUC__
    {"fast_rules_9161127", 69, fast_rules_9161127_inputs, 10, 5, fast_rules_9161127_palette, fast_rules_9161127_arrays},
#endif
#if defined ALL && defined __GNUC__
    {"fast_rules_97999903", 70, fast_rules_97999903_inputs, 10, 5, fast_rules_97999903_palette, fast_rules_97999903_arrays},
#endif
#if defined ALL
    {"fast_rules_21257373", 71, fast_rules_21257373_inputs, 10, 5, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"fast_rules_50674976", 72, fast_rules_50674976_inputs, 10, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"fast_rules_79900345", 73, fast_rules_79900345_inputs, 10, 4, 0, 0},
#endif
#if defined __GNUC__
    {"fast_rules_98551322", 74, fast_rules_98551322_inputs, 10, 4, 0, 0},
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
    {"rounding_modes_3980565", 75, rounding_modes_3980565_inputs, 24, 4, 0, 0},
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__ && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))
    {"rounding_modes_8663595", 76, rounding_modes_8663595_inputs, 8, 3, rounding_modes_8663595_palette, rounding_modes_8663595_arrays},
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
