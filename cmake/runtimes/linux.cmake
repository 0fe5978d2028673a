# The toolchain of the Linux player: conda-forge's GCC, with the headers and libraries of an old glibc.
set(CMAKE_C_COMPILER x86_64-conda-linux-gnu-gcc)
set(CMAKE_CXX_COMPILER x86_64-conda-linux-gnu-g++)
# SDL loads X11, Wayland and the sound servers' libraries at run time, and takes only their headers and names from here.
set(CMAKE_LIBRARY_ARCHITECTURE x86_64-linux-gnu)
set(CMAKE_C_FLAGS_INIT "-idirafter /usr/include -idirafter /usr/include/x86_64-linux-gnu")
