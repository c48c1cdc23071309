#include "forms/common/LongWork.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "rules/base/Tr.h"

#include <QBoxLayout>
#include <QDialog>
#include <QProgressBar>
#include <QSemaphore>
#include <QThreadPool>
#include <QTimer>

namespace vaward {
namespace {

constexpr int millisecondsBeforeDialog = 400;
constexpr int millisecondsBetweenLooks = 30;

QThreadPool &workThreads()
{
    static QThreadPool *const pool = [] {
        auto *threads = new QThreadPool(QCoreApplication::instance());
        // Cancelled work may still hold some.
        threads->setMaxThreadCount(16);
        // A thread keeps its fonts and shaped words.
        threads->setExpiryTimeout(-1);
        qAddPostRoutine([] { workThreads().waitForDone(); });
        return threads;
    }();
    return *pool;
}

struct RunningWork
{
    Progress progress;
    QSemaphore finished;
};

void waitInDialog(QWidget *parent, const QString &title, const RunningWork &running)
{
    QDialog dialog(parent);
    dialog.setObjectName("progress");
    dialog.setWindowTitle(title);
    auto *bar = named(new QProgressBar, "progressBar", title);
    bar->setRange(0, 0);
    bar->setTextVisible(false);
    bar->setMinimumWidth(scaled(340));
    QPushButton *cancel = makeButton("cancel", Tr::tr("Cancel"));
    auto *column = new QVBoxLayout(&dialog);
    column->setContentsMargins(20, 16, 20, 16);
    column->setSpacing(12);
    column->addWidget(makeParagraph(title, TextRole::Strong));
    column->addWidget(bar);
    column->addWidget(cancel, 0, Qt::AlignRight);

    QTimer look;
    QObject::connect(cancel, &QPushButton::clicked, &dialog, &QDialog::reject);
    QObject::connect(&look, &QTimer::timeout, &dialog, [&] {
        if (const int percent = running.progress.percent(); percent >= 0) {
            bar->setMaximum(100);
            bar->setValue(percent);
        }
        if (running.finished.available() > 0)
            dialog.accept();
    });
    look.start(millisecondsBetweenLooks);
    dialog.exec();
}

} // namespace

bool runWithProgress(QWidget *parent, const QString &title, std::function<void(Progress *)> work)
{
    const auto running = std::make_shared<RunningWork>();
    workThreads().start([running, work = std::move(work)] {
        work(&running->progress);
        running->finished.release();
    });
    if (running->finished.tryAcquire(1, millisecondsBeforeDialog))
        return true;
    waitInDialog(parent, title, *running);
    running->progress.cancel();
    return running->finished.tryAcquire();
}

} // namespace vaward
