#include "editor/app/windows/entry.h"

int main() {
    return runFootlight();
}
