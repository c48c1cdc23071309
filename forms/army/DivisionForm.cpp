#include "forms/army/DivisionForm.h"

#include "forms/army/ArmsField.h"
#include "forms/common/Controls.h"
#include "model/army/ArmyExcerpt.h"
#include "model/army/ArmyText.h"
#include "model/army/CharacterEdits.h"
#include "model/army/Heraldry.h"
#include "rules/base/Tr.h"

namespace vaward {

DivisionForm::DivisionForm(ArmyCommands &commands)
    : InspectorForm(commands), m_summary(makeParagraph({}, TextRole::Muted))
{
    m_name = new NameField("divisionName", Tr::tr("Name"),
                           [this](const QString &name) { change(Tr::tr("Rename"), &Division::name, name); });
    m_name->showAsHeading();
    m_commander = new ChoiceField("divisionCommander", Tr::tr("Commander"), [this](const QString &key) {
        editing().change(Tr::tr("Change the commander"),
                         [&](Army &changed) { giveCommand(changed, CharacterId(key.toInt()), m_id); });
    });
    m_arms = new ArmsField("divisionArms", [this](const Arms &arms, const QString &part) {
        const auto edit = [&](Army &changed) {
            editById(changed.divisions, m_id, [&](Division &division) { division.arms = arms; });
        };
        editing().change(Tr::tr("Change the arms"), edit,
                         part.isEmpty() ? part : part + " division " + offerKey(m_id));
    });
    m_notes = new NotesField("divisionNotes", Tr::tr("Notes"), [this](const QString &notes) {
        change(Tr::tr("Edit notes"), &Division::notes, notes);
    });
    QPushButton *dissolve = makeButton("dissolve", Tr::tr("Dissolve the division"));
    dissolve->setToolTip(asToolTip(Tr::tr("Its units and characters stay in the army.")));
    connect(dissolve, &QPushButton::clicked, this, [this] { this->commands().dissolveDivisions(); });

    add(m_name);
    add(m_summary);
    addField(m_commander);
    addField(m_arms);
    addField(m_notes);
    add(dissolve);
}

void DivisionForm::present(const Parts &parts)
{
    m_id = std::get<DivisionId>(parts.first());
    const Division &division = *findById(army().divisions, m_id);
    m_name->present(division.name);
    m_name->setPlaceholderText(divisionTitle({.id = m_id}));
    const Army contents = excerptOf(army(), parts);
    m_summary->setText((QStringList{armySummary(contents)} + typeTally(contents)).join('\n'));

    QList<Offer> candidates{{offerKey(CharacterId()), Tr::tr("None")}};
    for (const Character &character : army().characters) {
        const Division *command = army().commandOf(character.id);
        const QString name = characterTitle(army(), character);
        candidates.append({offerKey(character.id), command && command->id != m_id
                                                       ? name + " (" + divisionTitle(*command) + ')'
                                                       : name});
    }
    m_commander->present(candidates, offerKey(division.commander), Tr::tr("None"));
    m_arms->present(armsOf(army(), m_id));
    m_notes->present(division.notes);
}

void DivisionForm::change(const QString &name, QString Division::*field, const QString &text)
{
    const auto edit = [&](Army &changed) {
        editById(changed.divisions, m_id, [&](Division &division) { division.*field = text; });
    };
    editing().change(name, edit, name + " division " + offerKey(m_id));
}

} // namespace vaward
