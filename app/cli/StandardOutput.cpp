#include "app/cli/StandardOutput.h"

#include "app/cli/Invocation.h"
#include "core/base/WholeFile.h"

#include <fcntl.h>
#include <unistd.h>

#include <csignal>

namespace gs {

namespace {

std::atomic<int> outputError = 0;

} // namespace

void prepareStandardStreams()
{
    std::signal(SIGXFSZ, SIG_IGN);
    // Otherwise the next file to be opened would get the closed stream's number, and with it the output.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (::fcntl(stream, F_GETFD) < 0)
            ::open("/dev/null", O_RDONLY);
    }
}

void writeToStandardOutput(std::string_view text)
{
    if (outputError == 0 && !writeAll(STDOUT_FILENO, text))
        outputError = errno;
}

ExitStatus settleStandardOutput(ExitStatus status)
{
    if (outputError == 0 || outputError == EPIPE)
        return status;
    const Console console = Console::standard();
    return Invocation({}, {}, console)
        .fail(Message::tr("Standard output cannot be written: %1").arg(std::generic_category().message(outputError)));
}

} // namespace gs
