#include "forms/shell/WindowInput.h"

#include "forms/shell/DocumentCommands.h"
#include "model/exchange/Import.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QDropEvent>
#include <QFileInfo>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QWindow>

namespace vaward {
namespace {

QStringList localFilesIn(const QMimeData &data)
{
    QStringList paths;
    for (const QUrl &url : data.urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

/// Takes the files that are dropped anywhere on the window.
class DropFilter : public QObject
{
public:
    DropFilter(QWidget &window, DocumentCommands &commands)
        : QObject(&window), m_window(window), m_commands(commands)
    {}

    bool eventFilter(QObject *watched, QEvent *event) override
    {
        // The native window hears of a drop before any text box, which would take a file's name for text.
        if (event->type() == QEvent::Show && watched == &m_window)
            m_window.windowHandle()->installEventFilter(this);
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove
            && event->type() != QEvent::Drop)
            return false;
        auto &drop = *static_cast<QDropEvent *>(event);
        const QStringList paths = localFilesIn(*drop.mimeData());
        const bool wanted = watched == &m_window
                                ? !paths.isEmpty() || drop.mimeData()->hasText()
                                : importEndings().contains(QFileInfo(paths.value(0)).suffix().toLower());
        if (!wanted || drop.source())
            return false;
        // Never a move, or the other program would delete its text.
        drop.setDropAction(Qt::CopyAction);
        drop.accept();
        if (event->type() == QEvent::Drop)
            takeLater(paths, paths.isEmpty() ? drop.mimeData()->text() : QString());
        return true;
    }

private:
    /// The other program waits until the drop has been handled, so no dialog may open before then.
    void takeLater(const QStringList &paths, const QString &text)
    {
        QMetaObject::invokeMethod(
            this,
            [this, paths, text] {
                for (const QString &path : paths)
                    m_commands.openFile(path);
                if (paths.isEmpty())
                    m_commands.reviewText(text);
            },
            Qt::QueuedConnection);
    }

    QWidget &m_window;
    DocumentCommands &m_commands;
};

/// Keeps a text box from taking the window's keys where it has no use for them.
class IdleUndoFilter : public QObject
{
public:
    using QObject::QObject;

    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() != QEvent::ShortcutOverride)
            return false;
        const auto &key = *static_cast<QKeyEvent *>(event);
        // On X11 a text box would take the key for Export as "end of line".
        if (key.keyCombination() == (Qt::CTRL | Qt::Key_E))
            return true;
        const bool undo = key.matches(QKeySequence::Undo);
        if (!undo && !key.matches(QKeySequence::Redo) && key.keyCombination() != (Qt::CTRL | Qt::Key_Y))
            return false;
        if (const auto *line = qobject_cast<QLineEdit *>(watched))
            return !(undo ? line->isUndoAvailable() : line->isRedoAvailable());
        if (const auto *box = qobject_cast<QPlainTextEdit *>(watched))
            return !(undo ? box->document()->isUndoAvailable() : box->document()->isRedoAvailable());
        return qobject_cast<QAbstractSpinBox *>(watched);
    }
};

} // namespace

void takeDrops(QWidget &window, DocumentCommands &commands)
{
    window.setAcceptDrops(true);
    window.installEventFilter(new DropFilter(window, commands));
}

void passOnIdleUndo(QWidget &window)
{
    auto *filter = new IdleUndoFilter(&window);
    QObject::connect(qApp, &QApplication::focusChanged, filter, [filter](QWidget *, QWidget *focused) {
        if (focused && focused->window() == filter->parent())
            focused->installEventFilter(filter);
    });
}

} // namespace vaward
