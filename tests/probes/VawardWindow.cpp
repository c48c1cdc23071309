#include "app/Window.h"
#include "rules/base/Tr.h"
#include "tests/probes/FirstPaint.h"

/// Starts as Vaward does, and ends at the first paint.
int main(int argc, char *argv[])
{
    QApplication::setOrganizationName("vaward");
    QApplication::setApplicationName("vaward");
    const QApplication application(argc, argv);
    const vaward::FirstPaint watcher;
    vaward::installEnglishPlurals();
    return vaward::runWindow(QApplication::arguments());
}
