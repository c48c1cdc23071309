#pragma once

#include <QApplication>
#include <QFile>
#include <QMainWindow>
#include <QTimer>

#include <cstdio>

namespace vaward {

/// Once a main window has been painted, prints the peak memory in kB and ends the program.
class FirstPaint : public QObject
{
public:
    FirstPaint() { qApp->installEventFilter(this); }

    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() == QEvent::Paint && qobject_cast<QMainWindow *>(watched))
            QTimer::singleShot(0, &reportAndEnd);
        return false;
    }

private:
    static void reportAndEnd()
    {
        QFile status("/proc/self/status");
        if (!status.open(QIODevice::ReadOnly))
            std::_Exit(1);
        const QByteArrayList words = status.readAll().simplified().split(' ');
        std::puts(words.value(words.indexOf("VmHWM:") + 1));
        std::fflush(stdout);
        std::_Exit(0);
    }
};

} // namespace vaward
