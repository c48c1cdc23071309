#pragma once

#include "forms/army/ArmyCommands.h"

#include <QLineEdit>

class QLabel;

namespace vaward {

/// Adds units and characters by typing, and says beneath itself what Enter would add.
class AddBox : public QLineEdit
{
    Q_OBJECT

public:
    /// The preview floats over `overlaid`, which must come to be an ancestor.
    AddBox(const ArmyCommands &commands, QWidget *overlaid);

    /// For when the army or the picked row has changed.
    void updatePreview();

signals:
    void entered(const vaward::Addition &addition);
    /// By the down arrow, or Escape in an empty box.
    void left();

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void suggestExample();
    void enter();
    Result<Addition> read() const;
    QString describe(const Addition &addition) const;

    const ArmyCommands &m_commands;
    QLabel *m_preview;
};

} // namespace vaward
