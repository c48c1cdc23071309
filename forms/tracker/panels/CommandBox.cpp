#include "forms/tracker/panels/CommandBox.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "forms/tracker/tasks/Task.h"
#include "forms/tracker/tasks/TaskPanel.h"
#include "model/game/commands/Completions.h"
#include "rules/base/Tr.h"

#include <QKeyEvent>
#include <QListWidget>

namespace vaward {
namespace {

constexpr int completionsInSight = 8;
constexpr int mostCompletions = 100;

} // namespace

CommandBox::CommandBox(TaskPanel &tasks, QWidget *page)
    : QLineEdit(page), m_tasks(tasks),
      m_completions(named(new QListWidget(page), "completions", Tr::tr("Completions")))
{
    named(this, "commandBox", Tr::tr("Command"));
    setPlaceholderText(Tr::tr("Type a command, such as hit A3 2, or two units (/)"));
    setFixedHeight(scaled(36));
    m_completions->hide();
    m_completions->setFocusPolicy(Qt::NoFocus);
    m_completions->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_completions->setStyleSheet("QListWidget { border: 1px solid " + theme().outline.name()
                                 + "; border-radius: 4px; } QListWidget::item { padding: 3px; }");
    connect(this, &QLineEdit::textEdited, this, &CommandBox::offerCompletions);
    connect(m_completions, &QListWidget::clicked, this,
            [this](const QModelIndex &index) { complete(index.row()); });
}

void CommandBox::begin(const QString &text)
{
    setFocus();
    setText(text);
    offerCompletions();
}

void CommandBox::offerCompletions()
{
    m_completions->clear();
    if (!text().isEmpty()) {
        for (const Completion &completion :
             completionsOf(m_tasks.session().state(), text()).mid(0, mostCompletions)) {
            const QString shown = completion.line.trimmed();
            auto *item =
                new QListWidgetItem(completion.hint.isEmpty() ? shown : shown + "  –  " + completion.hint);
            item->setData(Qt::UserRole, completion.line);
            m_completions->addItem(item);
        }
    }
    const int rows = std::min(m_completions->count(), completionsInSight);
    if (rows > 0) {
        m_completions->ensurePolished();
        const int height = rows * m_completions->sizeHintForRow(0) + 4;
        const QPoint corner = mapTo(m_completions->parentWidget(), QPoint(0, -height - 2));
        m_completions->setGeometry(QRect(corner, QSize(width(), height)));
        m_completions->raise();
    }
    m_completions->setVisible(rows > 0);
}

void CommandBox::complete(int row)
{
    setText(m_completions->item(row)->data(Qt::UserRole).toString());
    offerCompletions();
    // A word that is whole and has no rival is done with.
    if (m_completions->count() == 1 && !text().endsWith(' ') && !text().endsWith('=')
        && m_completions->item(0)->data(Qt::UserRole) == text()) {
        insert(" ");
        offerCompletions();
    }
}

bool CommandBox::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride && text().isEmpty()) {
        const auto *key = static_cast<QKeyEvent *>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))
            return false;
    }
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Tab
        && m_completions->isVisible()) {
        complete(std::max(m_completions->currentRow(), 0));
        return true;
    }
    return QLineEdit::event(event);
}

void CommandBox::keyPressEvent(QKeyEvent *event)
{
    switch (event->key()) {
    case Qt::Key_Up:
        return step(-1);
    case Qt::Key_Down:
        return step(1);
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (m_completions->isVisible() && m_completions->currentRow() >= 0)
            return complete(m_completions->currentRow());
        return submit();
    case Qt::Key_Escape:
        clear();
        return m_tasks.setFocus();
    default:
        // The key that leads here is harmless once here.
        if (event->key() == Qt::Key_Slash && (text().isEmpty() || selectedText() == text()))
            return begin({});
        QLineEdit::keyPressEvent(event);
    }
}

void CommandBox::step(int by)
{
    if (m_completions->isVisible()) {
        const int count = m_completions->count();
        const int from = m_completions->currentRow();
        m_completions->setCurrentRow(from < 0 && by < 0 ? count - 1 : (from + by + count) % count);
    } else {
        m_recalled = std::clamp(m_recalled + by, 0, int(m_history.size()));
        setText(m_history.value(m_recalled));
    }
}

void CommandBox::submit()
{
    const QString line = text().trimmed();
    m_completions->hide();
    if (line.isEmpty()) {
        m_tasks.task().confirm();
        return;
    }
    const int head = m_tasks.session().game().head;
    const Task *before = &m_tasks.task();
    if (!m_tasks.enter(line))
        return selectAll();
    m_history.append(line);
    m_recalled = int(m_history.size());
    clear();
    // A line that opened a task leaves the digit keys to it.
    if (hasFocus() && m_tasks.session().game().head == head && &m_tasks.task() != before)
        m_tasks.setFocus();
}

void CommandBox::focusOutEvent(QFocusEvent *event)
{
    m_completions->hide();
    QLineEdit::focusOutEvent(event);
}

} // namespace vaward
