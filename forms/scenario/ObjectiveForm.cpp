#include "forms/scenario/Forms.h"
#include "forms/scenario/PartForm.h"
#include "model/scenario/ScenarioEdits.h"
#include "rules/base/Tr.h"

namespace vaward {
namespace {

/// One objective: its worth, its first holder and its radius.
class ObjectiveForm : public PartForm<Objective>
{
public:
    ObjectiveForm(Editing<Scenario> &editing, ObjectiveId id) : PartForm(editing, "objectiveForm"), m_id(id)
    {
        onRefresh([this] { setHeading(Tr::tr("Objective %1").arg(objectiveNumber(scenario(), m_id))); });
        addText("objectiveName", Tr::tr("Name"), &Objective::name);
        addChoice("objectiveKind", Tr::tr("It counts"), &Objective::kind,
                  {{Objective::Kind::Held, Tr::tr("While it is held")},
                   {Objective::Kind::Achieved, Tr::tr("For good, once achieved")}});
        addNumber("objectiveMorale", Tr::tr("Morale that it costs the enemy"), &Objective::morale, 0,
                  mostWorth);
        addNote(
            "moraleUnused",
            [this] {
                const bool idle = part().morale > 0 && !strengthOf(scenario(), SideId::A).hasMoraleLevel;
                return idle ? Tr::tr(
                           "Armies have no morale level in this game. Give it points, or name it in a victory condition.")
                            : QString();
            },
            TextRole::Warning);
        addNumber("objectivePoints", Tr::tr("Victory points"), &Objective::points, 0, mostWorth);
        addChoice("firstHolder", Tr::tr("Held at the start by"), &Objective::firstHolder,
                  sideChoices(scenario(), Tr::tr("Nobody")));
        const QString reach = Tr::tr("Taken by a unit within");
        const auto isMarked = [this] {
            return std::ranges::count(scenario().map.features, m_id, &Feature::objective) > 0;
        };
        showWhile(addLength(
                      "objectiveRadius", reach, 0.5, [this] { return part().radiusInches; },
                      [=, this](double inches) {
                          edit(reach, [&](Objective &changed) { changed.radiusInches = inches; });
                      }),
                  isMarked);
        addNote("partInWords", [this] { return objectiveText(part()); });

        QPushButton *mark = addButton("markObjective", Tr::tr("Mark it on the map"), [this] {
            this->editing().change(Tr::tr("Mark it on the map"),
                                   [this](Scenario &changed) { markObjective(changed, m_id); });
        });
        showWhile(mark, [isMarked] { return !isMarked(); });
        addRemoveButton(Tr::tr("Delete the objective"),
                        [id](Scenario &changed) { removeObjective(changed, id); });
    }

private:
    static constexpr int mostWorth = 1000;

    const Objective *partOf(const Scenario &whole) const override { return findById(whole.objectives, m_id); }
    void put(Scenario &whole, const Objective &objective) const override
    {
        *findById(whole.objectives, m_id) = objective;
    }

    ObjectiveId m_id;
};

} // namespace

ScenarioForm *makeObjectiveForm(Editing<Scenario> &editing, ObjectiveId objective)
{
    return new ObjectiveForm(editing, objective);
}

} // namespace vaward
