#pragma once

#include "rules/edit/RuleFields.h"

#include <QWidget>

class QVBoxLayout;

namespace vaward {

class FieldControl;

/// A form made from a list of fields. A control's object name is the form's, a dash and the field's key.
class FieldForm : public QWidget
{
    Q_OBJECT

public:
    explicit FieldForm(const QString &name, QWidget *parent = nullptr);

    /// Keeps the controls that are still wanted, and with them the focus and the caret.
    void present(const RuleFields &fields);
    void focusFirst();

signals:
    /// `typed` for text and numbers, whose changes in a row are one step to undo.
    void edited(const QString &key, const QVariant &value, bool typed);

private:
    FieldControl *controlFor(const RuleField &field);
    void arrange(const QList<RuleField> &fields);
    void chainTabStops();

    QVBoxLayout *m_rows;
    QList<FieldControl *> m_shown;
    QHash<QString, FieldControl *> m_controls;
};

} // namespace vaward
