#pragma once

/// All of the editor is in a DLL, since Windows needs one program for the desktop and another for the console.
extern "C" int runFootlight();
