// Generated from src/core/quad_layout.h by the CMake target update_quad_layout. Do not edit.

const int TILT_SLOTS_PER_ROW = 128;
const int TILT_FIELDS_PER_SLOT = 6;
const int TILT_NEAREST = 1;
const int TILT_MIPMAPPED = 2;
const int TILT_BICUBIC = 4;
const int TILT_SNAPPED = 8;
const int TILT_KEEPS_SHAPE = 16;
const int TILT_SHADOW = 32;
const int TILT_EDGE = 64;
const int TILT_PIXELATED = 128;
const int TILT_SPARSE = 256;
const int TILT_LINEAR = 512;
const int TILT_MASKED_SHADOW = 1024;
const int FINISH_MASK_NONE = 0;
const int FINISH_MASK_TEXTURE = 1;
const int FINISH_MASK_RECT = 2;
const int FINISH_MASK_BRIGHTNESS = 3;
const float TILT_HIGHLIGHT_TRAVEL = 1.15000;
const float FINISH_LOOP_SECONDS = 1024.00;

// For each member of a record: the index of the vec4 that holds it, and its components there.
#define TILT_ACROSS_FIELD 0
#define TILT_ACROSS_PART xyz
#define TILT_MARGIN_X_FIELD 0
#define TILT_MARGIN_X_PART w
#define TILT_DOWN_FIELD 1
#define TILT_DOWN_PART xyz
#define TILT_MARGIN_Y_FIELD 1
#define TILT_MARGIN_Y_PART w
#define TILT_ORIGIN_FIELD 2
#define TILT_ORIGIN_PART xyz
#define TILT_RECORD_SLOT_FIELD 2
#define TILT_RECORD_SLOT_PART w
#define TILT_TEXELS_FIELD 3
#define TILT_TEXELS_PART xyzw
#define TILT_FROM_HIGHLIGHT_FIELD 4
#define TILT_FROM_HIGHLIGHT_PART xyzw
#define TILT_SHADING_FIELD 5
#define TILT_SHADING_PART xyz
#define TILT_FLAGS_FIELD 5
#define TILT_FLAGS_PART w
#define TILT_LEAN_FIELD 0
#define TILT_LEAN_PART xy
#define TILT_CAMERA_DISTANCE_FIELD 0
#define TILT_CAMERA_DISTANCE_PART z
#define TILT_SEED_FIELD 0
#define TILT_SEED_PART w
#define TILT_SIZE_FIELD 1
#define TILT_SIZE_PART xy
#define TILT_LOOP_CLOCK_FIELD 1
#define TILT_LOOP_CLOCK_PART z
#define TILT_CLOCK_FIELD 3
#define TILT_CLOCK_PART w
#define TILT_MASK_ACROSS_FIELD 0
#define TILT_MASK_ACROSS_PART xyzw
#define TILT_MASK_DOWN_FIELD 1
#define TILT_MASK_DOWN_PART xyzw
#define TILT_MASK_ORIGIN_FIELD 2
#define TILT_MASK_ORIGIN_PART xyzw
#define TILT_MASK_TEXELS_FIELD 3
#define TILT_MASK_TEXELS_PART xyzw
#define TILT_MASK_MARGINS_FIELD 4
#define TILT_MASK_MARGINS_PART xyzw
#define TILT_AMOUNT_0_FIELD 1
#define TILT_AMOUNT_0_PART w
#define TILT_AMOUNT_1_FIELD 2
#define TILT_AMOUNT_1_PART x
#define TILT_AMOUNT_2_FIELD 2
#define TILT_AMOUNT_2_PART y
#define TILT_AMOUNT_3_FIELD 2
#define TILT_AMOUNT_3_PART z
#define TILT_AMOUNT_4_FIELD 2
#define TILT_AMOUNT_4_PART w
#define TILT_AMOUNT_5_FIELD 3
#define TILT_AMOUNT_5_PART x
#define TILT_AMOUNT_6_FIELD 3
#define TILT_AMOUNT_6_PART y
#define TILT_AMOUNT_7_FIELD 3
#define TILT_AMOUNT_7_PART z
