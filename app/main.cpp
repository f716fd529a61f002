#include "app/cli/command_line.h"
#include "engine/store/sqlite_setup.h"

#include <csignal>

int main(int argc, char** argv) {
#ifdef SIGXFSZ
    // A limit on file size should fail a save, as a full disk does, and not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    yendor::setUpSqlite();
    return yendor::cli::runCommandLine({argv, static_cast<std::size_t>(argc)});
}
