#include "forms/army/CharacterForm.h"

#include "forms/common/Controls.h"
#include "forms/emblems/Picture.h"
#include "forms/emblems/PictureField.h"
#include "forms/paper/CardPreview.h"
#include "model/army/ArmyTroops.h"
#include "model/army/CharacterEdits.h"
#include "rules/base/Limits.h"
#include "rules/base/Tr.h"

#include <QBoxLayout>

namespace vaward {
namespace {

constexpr QLatin1String generalRole("general");
constexpr QLatin1String commanderRole("commander");
constexpr QLatin1String integralRole("integral");

} // namespace

CharacterForm::CharacterForm(ArmyCommands &commands, std::function<void()> showChart)
    : InspectorForm(commands), m_powers(new PowersForm(commands, std::move(showChart))),
      m_card(named(new CardPreview, "card", Tr::tr("Card")))
{
    makeFields();
    add(m_name);
    add(m_roles);
    addField(m_ranks, Tr::tr("Rank"));
    addFields(m_type, m_strength);
    addFields(m_unit, m_division);
    add(m_powers);
    add(makePortraitButtons());
    add(m_card);
    addField(m_notes);
}

void CharacterForm::makeFields()
{
    m_name = new NameField("characterName", Tr::tr("Name"), [this](const QString &name) {
        change(
            Tr::tr("Rename"), [&](Character &changed) { changed.name = name; }, "name");
    });
    m_name->showAsHeading();
    m_name->setPlaceholderText(Tr::tr("Name"));
    m_roles = new ChipsField(
        "role-", [this](const QString &key, const QPushButton &chip) { chooseRole(key, chip.isChecked()); });
    m_ranks =
        new ChipsField("rank-", [this](const QString &key, const QPushButton &) { chooseRank(TagId(key)); });
    m_type = new ChoiceField("characterType", Tr::tr("Figures as"), [this](const QString &key) {
        change(Tr::tr("Change the type"), [&](Character &changed) { changed.type = TypeId(key); });
    });
    m_strength = new NumberField("characterStrength", Tr::tr("Strength"), [this](int strength) {
        change(Tr::tr("Change the strength"), [&](Character &changed) { changed.strength = strength; });
    });
    m_unit = new ChoiceField("characterUnit", Tr::tr("With unit"),
                             [this](const QString &key) { chooseUnit(UnitNumber(key.toInt())); });
    m_division = makeDivisionField("characterDivision");
    m_notes = new NotesField("characterNotes", Tr::tr("Notes"), [this](const QString &notes) {
        change(
            Tr::tr("Edit notes"), [&](Character &changed) { changed.notes = notes; }, "notes");
    });
}

QWidget *CharacterForm::makePortraitButtons()
{
    m_choosePortrait = makeButton("choosePortrait", Tr::tr("Portrait…"), ButtonRole::Chip);
    m_removePortrait = named(makeButton({}, Tr::tr("Remove"), ButtonRole::Chip), "removePortrait",
                             Tr::tr("Remove the portrait"));
    connect(m_choosePortrait, &QPushButton::clicked, this, &CharacterForm::choosePortrait);
    connect(m_removePortrait, &QPushButton::clicked, this, [this] {
        change(Tr::tr("Remove the portrait"), [](Character &changed) { changed.portrait.clear(); });
    });
    auto *row = new QWidget;
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(makeLabel(Tr::tr("Card"), TextRole::Section), 1);
    layout->addWidget(m_choosePortrait);
    layout->addWidget(m_removePortrait);
    return row;
}

void CharacterForm::present(const Parts &parts)
{
    m_id = std::get<CharacterId>(parts.first());
    const CharacterRules &rules = army().rules->characters;
    const Character &shown = character();
    m_name->present(shown.name);
    const QList<Offer> roles = roleOffers();
    m_roles->present(roles);
    m_roles->setVisible(!roles.isEmpty());
    presentRanks();

    m_type->present(typeOffers(editing()), typeOf(army(), shown).text(), Tr::tr("Choose a type"));
    showField(m_type, rules.figures);
    m_strength->present(shown.strength, 1, limits::strength);
    showField(m_strength, rules.figures);
    m_unit->present(unitOffers(), offerKey(shown.unit), Tr::tr("None"));
    showField(m_unit, rules.attachment != CharacterRules::Attachment::None);
    m_division->present(divisionOffers(), offerKey(divisionOf(army(), m_id)));
    showField(m_division, !army().divisions.isEmpty());

    m_powers->present(parts);
    m_powers->setVisible(m_powers->hasAnything());
    m_removePortrait->setVisible(!shown.portrait.isEmpty());
    m_card->present(army(), m_id, editing().workspace().distanceStyle());
    m_notes->present(shown.notes);
}

void CharacterForm::presentRanks()
{
    QList<Offer> ranks;
    for (const Tag &rank : army().rules->tagsOf(Tag::Kind::Rank))
        ranks.append(tagOffer(rank.id, rank.id == rankOf(army(), character())));
    m_ranks->present(ranks);
    showField(m_ranks, ranks.size() > (army().rules->characters.defaultRank ? 1 : 0));
}

void CharacterForm::change(const QString &name, const std::function<void(Character &)> &edit,
                           const QString &field)
{
    editing().change(
        name, [&](Army &changed) { editById(changed.characters, m_id, edit); },
        field.isEmpty() ? field : field + " character " + offerKey(m_id));
}

QList<Offer> CharacterForm::roleOffers() const
{
    const CharacterRules &rules = army().rules->characters;
    QList<Offer> roles;
    if (rules.general)
        roles.append({generalRole, Tr::tr("General"), Tr::tr("Leads the whole army."), character().general});
    if (const Division *home = findById(army().divisions, divisionOf(army(), m_id))) {
        roles.append({commanderRole, Tr::tr("Commander"), Tr::tr("Commands %1.").arg(divisionTitle(*home)),
                      home->commander == m_id});
    }
    if (rules.attachment == CharacterRules::Attachment::Either)
        roles.append({integralRole, Tr::tr("Integral"), prose(rules.text), character().integral});
    return roles;
}

QList<Offer> CharacterForm::unitOffers() const
{
    QMap<UnitNumber, Offer> units{{UnitNumber(), {offerKey(UnitNumber()), Tr::tr("None")}}};
    for (const Entry &entry : army().entries) {
        const QString name = nameOf(army(), entry).shown();
        for (const UnitNumber number : entry.numbers)
            units.insert(number, {offerKey(number), offerKey(number) + ' ' + name});
    }
    return units.values();
}

void CharacterForm::chooseRole(const QString &role, bool on)
{
    editing().change(Tr::tr("Change the role"), [&](Army &changed) {
        const DivisionId home = divisionOf(changed, m_id);
        if (role == commanderRole)
            giveCommand(changed, m_id, on ? home : DivisionId());
        else if (role == integralRole)
            setIntegral(changed, m_id, on);
        else if (on)
            makeGeneral(changed, m_id);
        else
            editById(changed.characters, m_id, [](Character &former) { former.general = false; });
    });
}

void CharacterForm::chooseRank(const TagId &rank)
{
    const TagId usual = army().rules->characters.defaultRank;
    change(Tr::tr("Change the rank"),
           [&](Character &changed) { changed.rank = !usual && changed.rank == rank ? TagId() : rank; });
    // A click on his present rank may change nothing, and its chip must then stay on.
    presentRanks();
}

void CharacterForm::chooseUnit(UnitNumber unit)
{
    editing().change(Tr::tr("Join a unit"), [&](Army &changed) { joinUnit(changed, m_id, unit); });
}

void CharacterForm::choosePortrait()
{
    const QString path = askForPicture(this, Tr::tr("Choose a portrait"));
    if (path.isEmpty())
        return;
    const Result<QString> portrait = importPicture(path);
    if (!portrait)
        return editing().workspace().complain(portrait.error());
    change(Tr::tr("Choose a portrait"), [&](Character &changed) { changed.portrait = *portrait; });
}

} // namespace vaward
