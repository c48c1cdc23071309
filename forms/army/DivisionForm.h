#pragma once

#include "forms/army/InspectorForm.h"

class QLabel;

namespace vaward {

class ArmsField;

/// One division: its name, commander, arms and notes.
class DivisionForm : public InspectorForm
{
public:
    explicit DivisionForm(ArmyCommands &commands);

    void present(const Parts &parts) override;
    QLineEdit *nameField() const override { return m_name; }

private:
    void change(const QString &name, QString Division::*field, const QString &text);

    DivisionId m_id;
    NameField *m_name;
    QLabel *m_summary;
    ChoiceField *m_commander;
    ArmsField *m_arms;
    NotesField *m_notes;
};

} // namespace vaward
