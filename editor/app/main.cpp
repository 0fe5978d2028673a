#include "editor/app/command_line.h"

int main(int argc, char** argv) {
    return footlight::runCommandLine(argc, argv);
}
