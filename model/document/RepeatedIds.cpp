#include "model/document/RepeatedIds.h"

#include <QSet>

namespace vaward {
namespace {

/// Walks a document, and notes the path of each id that its list already has.
class RepeatSearch
{
public:
    QStringList found;

    void inArmy(const QString &path, const Army &army)
    {
        inList(path + "ownTypes", army.ownTypes);
        inList(path + "ownAbilities", army.ownAbilities);
        inList(path + "ownSpells", army.ownSpells);
        inList(path + "divisions", army.divisions);
        inList(path + "entries", army.entries);
        inList(path + "characters", army.characters);
    }

    void inScenario(const QString &path, const Scenario &scenario)
    {
        QSet<ForceId> forces;
        for (const SideId side : bothSides) {
            const QString list = path + letterOf(side).toLower() + ".forces";
            forces = inList(list, scenario.side(side).forces, forces);
            for (int place = 0; const Force &force : scenario.side(side).forces)
                inArmy(list + '[' + QString::number(place++) + "].army.", force.army);
        }
        inList(path + "reinforcements", scenario.reinforcements);
        inList(path + "objectives", scenario.objectives);
        inList(path + "map.features", scenario.map.features);
    }

private:
    template <class Item>
    QSet<decltype(Item::id)> inList(const QString &path, const QList<Item> &items,
                                    QSet<decltype(Item::id)> seen = {})
    {
        for (qsizetype place = 0; place < items.size(); ++place) {
            if (seen.contains(items[place].id))
                found.append(path + '[' + QString::number(place) + "].id");
            seen.insert(items[place].id);
        }
        return seen;
    }
};

} // namespace

QString repeatedIdIn(const Document &document)
{
    RepeatSearch search;
    if (const auto *army = std::get_if<Army>(&document))
        search.inArmy({}, *army);
    if (const Scenario *scenario = scenarioIn(document))
        search.inScenario(kindOf(document) == DocumentKind::Game ? "scenario." : "", *scenario);
    return search.found.value(0);
}

} // namespace vaward
