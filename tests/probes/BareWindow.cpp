#include "tests/probes/FirstPaint.h"

/// The floor against which Vaward's start is measured.
int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    const vaward::FirstPaint watcher;
    QMainWindow window;
    window.resize(1366, 768);
    window.show();
    return QApplication::exec();
}
