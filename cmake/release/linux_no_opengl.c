// Under Wayland, Qt draws a title bar only once EGL has started, which would load the system's graphics drivers into a
// program with another glibc. The editor draws nothing with OpenGL, so in Footlight-linux these answer in EGL's place.

#include <EGL/egl.h>

static char onlyDisplay;

EGLDisplay eglGetDisplay(EGLNativeDisplayType native) {
    return &onlyDisplay;
}

EGLDisplay eglGetPlatformDisplay(EGLenum platform, void* native, const EGLAttrib* attributes) {
    return &onlyDisplay;
}

EGLBoolean eglInitialize(EGLDisplay display, EGLint* major, EGLint* minor) {
    return EGL_TRUE;
}

const char* eglQueryString(EGLDisplay display, EGLint name) {
    return "";
}

EGLBoolean eglTerminate(EGLDisplay display) {
    return EGL_TRUE;
}
