#include "forms/army/PowersForm.h"

#include "forms/army/OwnAbilityDialog.h"
#include "forms/army/OwnSpellDialog.h"
#include "forms/common/Controls.h"
#include "model/army/CharacterEdits.h"
#include "model/army/OwnContent.h"
#include "rules/base/Tr.h"
#include "rules/wording/Meaning.h"

#include <QMenu>

namespace vaward {
namespace {

/// No type's id is like it.
constexpr QLatin1String newMonsterKey("+");

void addMenuHeading(QMenu &menu, const QString &text)
{
    menu.addSeparator();
    menu.addAction(withoutMnemonic(text))->setEnabled(false);
}

} // namespace

PowersForm::PowersForm(ArmyCommands &commands, std::function<void()> showChart)
    : InspectorForm(commands), m_showChart(std::move(showChart)),
      m_spells(makeChips("spell-", &PowersForm::offerHeldSpell, "addSpell", Tr::tr("Add a spell"),
                         &PowersForm::offerSpells)),
      m_monster(new ChoiceField("monster", Tr::tr("Monster to summon"),
                                [this](const QString &key) { chooseMonster(key); })),
      m_abilities(makeChips("ability-", &PowersForm::offerHeldAbility, "addAbility", Tr::tr("Add an ability"),
                            &PowersForm::offerAbilities))
{
    addField(m_spells, Tr::tr("Spells"));
    addField(m_monster);
    addField(m_abilities, Tr::tr("Abilities"));
}

ChipsField *PowersForm::makeChips(const QString &prefix,
                                  void (PowersForm::*offerHeld)(QMenu &, const QString &),
                                  const QString &addName, const QString &addTitle,
                                  void (PowersForm::*offerMore)(QMenu &))
{
    auto *chips = new ChipsField(prefix, [=, this](const QString &key, QPushButton &chip) {
        chip.setChecked(true);
        dropMenu(chip, [&](QMenu &menu) { (this->*offerHeld)(menu, key); });
    });
    QPushButton *more = named(makeButton(addName, "+ " + Tr::tr("Add"), ButtonRole::Chip), addName, addTitle);
    connect(more, &QPushButton::clicked, this,
            [=, this] { dropMenu(*more, [&](QMenu &menu) { (this->*offerMore)(menu); }); });
    chips->addMenuChip(more);
    return chips;
}

void PowersForm::present(const Parts &parts)
{
    m_id = std::get<CharacterId>(parts.first());
    QList<Offer> spells;
    for (const HeldSpell &held : heldSpells(character()))
        spells.append(spellOffer(held));
    m_spells->present(spells);
    const bool hasSpells = !spells.isEmpty() || !army().rules->spells.isEmpty();
    showField(m_spells, hasSpells);

    const Offer newMonster{newMonsterKey, Tr::tr("Add a type to the unit chart…")};
    m_monster->present(typeOffers(editing()) << newMonster, character().monster.text(),
                       Tr::tr("Choose a type"));
    showField(m_monster, summons(army(), character()));

    QList<Offer> abilities;
    for (const TagId &ability : character().abilities)
        abilities.append(abilityOffer(ability));
    m_abilities->present(abilities);
    const bool hasAbilities = !abilities.isEmpty() || !army().rules->tagsOf(Tag::Kind::Ability).isEmpty();
    showField(m_abilities, hasAbilities);
    m_hasAnything = hasSpells || hasAbilities;
}

void PowersForm::leadTo(const Finding &finding)
{
    if (finding.code == QLatin1String("summon-without-monster"))
        m_monster->setFocus();
    else if (finding.ability)
        editOwnAbility(finding.ability);
    else if (finding.spell)
        editOwnSpell(finding.spell);
}

void PowersForm::change(const QString &name, const std::function<void(Character &)> &edit)
{
    editing().change(name, [&](Army &changed) { editById(changed.characters, m_id, edit); });
}

Offer PowersForm::spellOffer(const HeldSpell &held) const
{
    const Spell *spell = army().spell(held.id);
    return {held.id.text(), heldSpellText(army(), held),
            spell ? meaningOf(*army().rules, *spell, editing().workspace().distanceStyle()) : QString(),
            true};
}

void PowersForm::offerSpells(QMenu &menu)
{
    QList<Spell> spells = army().rules->spells;
    spells.removeIf([this](const Spell &spell) { return findById(army().ownSpells, spell.id) != nullptr; });
    spells += army().ownSpells;
    for (const bool powerful : {true, false}) {
        addMenuHeading(menu,
                       powerful ? Tr::tr("Powerful: once for each copy") : Tr::tr("Lesser: once a turn"));
        for (const Spell &spell : spells) {
            const int copies = int(character().spells.count(spell.id));
            if (spell.powerful == powerful && (powerful || copies == 0))
                addMenuItem(menu, spellOffer({spell.id}),
                            [=, this, id = spell.id] { setSpellCopies(id, copies + 1); });
        }
    }
    menu.addSeparator();
    addMenuItem(menu, {"newSpell", Tr::tr("A spell of your own…")}, [this] { editOwnSpell({}); });
}

void PowersForm::offerHeldSpell(QMenu &menu, const QString &key)
{
    const SpellId id(key);
    const Spell *spell = army().spell(id);
    const int copies = int(character().spells.count(id));
    if (spell && spell->powerful)
        addMenuItem(menu, {"addCopy", Tr::tr("Add a copy")}, [=, this] { setSpellCopies(id, copies + 1); });
    if (copies > 1)
        addMenuItem(menu, {"removeCopy", Tr::tr("Remove a copy")},
                    [=, this] { setSpellCopies(id, copies - 1); });
    addMenuItem(menu, {"remove", Tr::tr("Remove")}, [=, this] { setSpellCopies(id, 0); });
    if (!findById(army().ownSpells, id))
        return;
    addMenuItem(menu, {"edit", Tr::tr("Edit…")}, [=, this] { editOwnSpell(id); });
    addMenuItem(menu, {"forget", Tr::tr("Delete from the army")}, [=, this] {
        editing().change(Tr::tr("Change spells"), [&](Army &changed) { removeOwnSpell(changed, id); });
    });
}

void PowersForm::setSpellCopies(const SpellId &spell, int copies)
{
    change(Tr::tr("Change spells"), [&](Character &magician) { setCopies(magician, spell, copies); });
}

void PowersForm::editOwnSpell(const SpellId &id)
{
    const Spell *own = findById(army().ownSpells, id);
    auto *dialog = new OwnSpellDialog(army().rules, own ? *own : Spell{}, this);
    connect(dialog, &QDialog::accepted, this, [=, this] {
        editing().change(Tr::tr("Change spells"), [&](Army &changed) {
            if (id)
                return editById(changed.ownSpells, id, [&](Spell &spell) { spell = dialog->spell(); });
            const SpellId added = addOwnSpell(changed, dialog->spell());
            editById(changed.characters, m_id, [&](Character &magician) { magician.spells.append(added); });
        });
    });
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

Offer PowersForm::abilityOffer(const TagId &ability) const
{
    Offer offer = tagOffer(ability, true);
    if (const OwnAbility *own = findById(army().ownAbilities, ability))
        offer.toolTip = own->text;
    return offer;
}

void PowersForm::offerAbilities(QMenu &menu)
{
    QList<TagId> abilities;
    for (const Tag &tag : army().rules->tagsOf(Tag::Kind::Ability))
        abilities.append(tag.id);
    for (const OwnAbility &own : army().ownAbilities)
        abilities.append(own.id);
    for (const TagId &ability : abilities) {
        if (character().abilities.contains(ability))
            continue;
        addMenuItem(menu, abilityOffer(ability), [=, this] {
            change(Tr::tr("Change abilities"), [&](Character &hero) { hero.abilities.append(ability); });
        });
    }
    menu.addSeparator();
    addMenuItem(menu, {"newAbility", Tr::tr("An ability of your own…")}, [this] { editOwnAbility({}); });
}

void PowersForm::offerHeldAbility(QMenu &menu, const QString &key)
{
    const TagId id(key);
    addMenuItem(menu, {"remove", Tr::tr("Remove")}, [=, this] {
        change(Tr::tr("Change abilities"), [&](Character &hero) { hero.abilities.removeAll(id); });
    });
    if (!findById(army().ownAbilities, id))
        return;
    addMenuItem(menu, {"edit", Tr::tr("Edit…")}, [=, this] { editOwnAbility(id); });
    addMenuItem(menu, {"forget", Tr::tr("Delete from the army")}, [=, this] {
        editing().change(Tr::tr("Change abilities"), [&](Army &changed) { removeOwnAbility(changed, id); });
    });
}

void PowersForm::editOwnAbility(const TagId &id)
{
    const OwnAbility *own = findById(army().ownAbilities, id);
    auto *dialog = new OwnAbilityDialog(*army().rules, own ? *own : OwnAbility{},
                                        editing().workspace().distanceStyle(), this);
    connect(dialog, &QDialog::accepted, this, [=, this] {
        editing().change(Tr::tr("Change abilities"), [&](Army &changed) {
            if (id)
                return editById(changed.ownAbilities, id,
                                [&](OwnAbility &ability) { ability = dialog->ability(); });
            const TagId added = addOwnAbility(changed, dialog->ability());
            editById(changed.characters, m_id, [&](Character &hero) { hero.abilities.append(added); });
        });
    });
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void PowersForm::chooseMonster(const QString &key)
{
    if (key != newMonsterKey)
        return change(Tr::tr("Choose the monster"),
                      [&](Character &magician) { magician.monster = TypeId(key); });
    present({m_id});
    m_showChart();
}

} // namespace vaward
