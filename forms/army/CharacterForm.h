#pragma once

#include "forms/army/PowersForm.h"

namespace vaward {

class CardPreview;

/// One character, with his card as it will print. It shows only what his rules give characters.
class CharacterForm : public InspectorForm
{
public:
    CharacterForm(ArmyCommands &commands, std::function<void()> showChart);

    void present(const Parts &parts) override;
    QLineEdit *nameField() const override { return m_name; }
    void leadTo(const Finding &finding) { m_powers->leadTo(finding); }
    CardPreview &card() const { return *m_card; }

private:
    const Character &character() const { return *findById(army().characters, m_id); }
    void change(const QString &name, const std::function<void(Character &)> &edit, const QString &field = {});
    void makeFields();
    QWidget *makePortraitButtons();
    QList<Offer> roleOffers() const;
    QList<Offer> unitOffers() const;
    void chooseRole(const QString &role, bool on);
    void chooseRank(const TagId &rank);
    void chooseUnit(UnitNumber unit);
    void choosePortrait();
    void presentRanks();

    CharacterId m_id;
    NameField *m_name = nullptr;
    ChipsField *m_roles = nullptr;
    ChipsField *m_ranks = nullptr;
    ChoiceField *m_type = nullptr;
    NumberField *m_strength = nullptr;
    ChoiceField *m_unit = nullptr;
    ChoiceField *m_division = nullptr;
    NotesField *m_notes = nullptr;
    PowersForm *m_powers;
    CardPreview *m_card;
    QPushButton *m_choosePortrait = nullptr;
    QPushButton *m_removePortrait = nullptr;
};

} // namespace vaward
