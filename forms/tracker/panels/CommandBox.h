#pragma once

#include <QLineEdit>

class QListWidget;

namespace vaward {

class TaskPanel;

/// Takes the commands of `vaward play`, and completes them as they are typed.
class CommandBox : public QLineEdit
{
public:
    /// The completions lie over `page`, which must hold the box.
    CommandBox(TaskPanel &tasks, QWidget *page);

    /// Takes the focus, with `text` typed already.
    void begin(const QString &text);

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    void offerCompletions();
    void complete(int row);
    void step(int by);
    void submit();

    TaskPanel &m_tasks;
    QListWidget *m_completions;
    QStringList m_history;
    int m_recalled = 0;
};

} // namespace vaward
