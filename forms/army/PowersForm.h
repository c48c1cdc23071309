#pragma once

#include "forms/army/InspectorForm.h"
#include "model/army/ArmyText.h"
#include "model/army/Findings.h"

namespace vaward {

/// The part of a character's form that holds his spells, his monster and his abilities.
class PowersForm : public InspectorForm
{
public:
    PowersForm(ArmyCommands &commands, std::function<void()> showChart);

    void present(const Parts &parts) override;
    bool hasAnything() const { return m_hasAnything; }
    /// Opens or focuses what `finding` is about, if it is here.
    void leadTo(const Finding &finding);

private:
    const Character &character() const { return *findById(army().characters, m_id); }
    void change(const QString &name, const std::function<void(Character &)> &edit);
    ChipsField *makeChips(const QString &prefix, void (PowersForm::*offerHeld)(QMenu &, const QString &),
                          const QString &addName, const QString &addTitle,
                          void (PowersForm::*offerMore)(QMenu &));

    Offer spellOffer(const HeldSpell &held) const;
    void offerSpells(QMenu &menu);
    void offerHeldSpell(QMenu &menu, const QString &key);
    void setSpellCopies(const SpellId &spell, int copies);
    /// Without an id it is a new one, which the character then takes.
    void editOwnSpell(const SpellId &id);

    Offer abilityOffer(const TagId &ability) const;
    void offerAbilities(QMenu &menu);
    void offerHeldAbility(QMenu &menu, const QString &key);
    void editOwnAbility(const TagId &id);

    void chooseMonster(const QString &key);

    std::function<void()> m_showChart;
    CharacterId m_id;
    bool m_hasAnything = false;
    ChipsField *m_spells;
    ChoiceField *m_monster;
    ChipsField *m_abilities;
};

} // namespace vaward
