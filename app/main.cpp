#include "app/cli/CommandLine.h"

#include <QApplication>

int main(int argc, char** argv)
{
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    int qtArgc = 1;
    const gs::Command* command = gs::commandIn(arguments);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const std::unique_ptr<QCoreApplication> application(
        command && command->paints ? new QApplication(qtArgc, argv) : new QCoreApplication(qtArgc, argv));
    return int(gs::runCommandLine(arguments, gs::Console::standard()));
}
