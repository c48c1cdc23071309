#pragma once

#include "forms/common/Editing.h"
#include "model/lists/UnitPhrase.h"

#include <QLineEdit>

class QLabel;

namespace vaward {

/// Adds units by typing, and says beneath itself what Enter would add.
class AddBox : public QLineEdit
{
    Q_OBJECT

public:
    /// The preview floats over `overlaid`, which must come to be an ancestor.
    AddBox(const Editing<Army> &editing, QWidget *overlaid);

    /// Where the units would go, for the preview.
    void setDivision(DivisionId division);

signals:
    void entered(const QList<vaward::UnitPhrase> &phrases);
    /// By the down arrow, or Escape in an empty box.
    void left();

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void suggestExample();
    void enter();
    void updatePreview();
    QString describe(const QList<UnitPhrase> &phrases) const;

    const Editing<Army> &m_editing;
    QLabel *m_preview;
    DivisionId m_division;
};

} // namespace vaward
