#pragma once

namespace footlight {

/// Runs a subcommand, or else the editor, and gives the exit status.
int runCommandLine(int argc, char** argv);

} // namespace footlight
