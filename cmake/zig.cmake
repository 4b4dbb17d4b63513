# A toolchain for Linux, Windows and macOS from any host. The preset names the system and Zig's target.

set(CMAKE_CXX_COMPILER zig c++)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
# This strips for Linux and Windows. For macOS, llvm-strip does it afterwards.
set(CMAKE_SHARED_LINKER_FLAGS_INIT -s)
# Or a macOS library would carry the path that it was built at.
set(CMAKE_BUILD_WITH_INSTALL_NAME_DIR ON)
set(CMAKE_INSTALL_NAME_DIR @loader_path)
# CMake insists on finding this for macOS, and never runs it.
set(CMAKE_INSTALL_NAME_TOOL llvm-install-name-tool)
# Zig leaves out the start-up code that runs a Linux library's static destructors when it unloads, so they
# would run at exit, from unmapped memory. Whatever needs freeing is freed when Godot deinitialises the addon.
set(CMAKE_CXX_FLAGS_INIT -fno-c++-static-destructors)
# Zig enables the function std::unexpected() of C++14, which hides the class template of C++23.
string(APPEND CMAKE_CXX_FLAGS_INIT " -U_LIBCPP_ENABLE_CXX17_REMOVED_UNEXPECTED_FUNCTIONS")
