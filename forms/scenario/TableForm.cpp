#include "forms/scenario/Forms.h"
#include "forms/scenario/PartForm.h"
#include "model/scenario/MapText.h"
#include "model/scenario/Scatter.h"
#include "model/scenario/ScenarioEdits.h"
#include "rules/base/Tr.h"

#include <QRandomGenerator>

namespace vaward {
namespace {

/// The size and unit of the table, and the scattering of terrain.
class TableForm : public PartForm<BattleMap>
{
public:
    explicit TableForm(Editing<Scenario> &editing) : PartForm(editing, "tableForm")
    {
        setHeading(Tr::tr("The table"));
        addSize();
        addScatter();
    }

private:
    static constexpr int highestSeed = 9999;

    const BattleMap *partOf(const Scenario &whole) const override { return &whole.map; }
    void put(Scenario &whole, const BattleMap &map) const override { whole.map = map; }

    void resizeTo(double width, double depth)
    {
        edit(Tr::tr("Table size"),
             [&](BattleMap &map) { resizeTable(map, width, depth, m_stretch->isChecked()); });
    }

    void addSize()
    {
        addChoice(
            "tableUnit", Tr::tr("Measured in"), &BattleMap::unit,
            {{DistanceUnit::Inches, Tr::tr("Inches")}, {DistanceUnit::Centimetres, Tr::tr("Centimetres")}});
        addUsualSizes();
        addLength(
            "tableWidth", Tr::tr("West to east"), 1, [this] { return part().widthInches; },
            [this](double inches) { resizeTo(inches, part().depthInches); });
        addLength(
            "tableDepth", Tr::tr("North to south"), 1, [this] { return part().depthInches; },
            [this](double inches) { resizeTo(part().widthInches, inches); });
        const QString title = Tr::tr("Stretch the map with the table");
        m_stretch = named(new QCheckBox(title), "stretchMap", title);
        m_stretch->setChecked(true);
        add(m_stretch);
    }

    /// In feet, or in steps of 30 cm.
    BattleMap usualTable(qsizetype index) const
    {
        const double foot = part().unit == DistanceUnit::Centimetres ? 30 / 2.54 : 12;
        const QSize size = usualFeet[size_t(index)];
        return {size.width() * foot, size.height() * foot, part().unit};
    }

    void addUsualSizes()
    {
        auto *chips = new ChipsField("table", [this](const QString &key, QPushButton &) {
            const BattleMap table = usualTable(key.toInt());
            resizeTo(table.widthInches, table.depthInches);
            refresh();
        });
        addField(named(chips, "usualTables", Tr::tr("Usual sizes")));
        onRefresh([=, this] {
            QList<Offer> offers;
            while (offers.size() < std::ssize(usualFeet)) {
                const QString size = tableText(usualTable(offers.size()));
                offers.append({QString::number(offers.size()), size, {}, size == tableText(part())});
            }
            chips->present(offers);
        });
    }

    void addScatter()
    {
        QLabel *heading = makeLabel(Tr::tr("Scatter terrain"), TextRole::Section);
        heading->setContentsMargins(0, 14, 0, 0);
        add(heading);
        add(makeParagraph(
            Tr::tr(
                "Replaces all terrain with a plausible table. The same seed gives the same table, and Undo brings back your own."),
            TextRole::Muted));
        auto *landscape = new ChoiceField("landscape", Tr::tr("Country"), [this](const QString &key) {
            m_landscape = Landscape(key.toInt());
        });
        landscape->present(
            {{"0", Tr::tr("Open country")}, {"1", Tr::tr("Mixed country")}, {"2", Tr::tr("Close country")}},
            QString("1"));
        addField(landscape);
        auto *seed = new NumberField("scatterSeed", Tr::tr("Seed"), [](int) {});
        seed->present(1, 1, highestSeed);
        addField(seed);
        const auto scatter = [=, this] {
            seed->interpretText();
            edit(Tr::tr("Scatter terrain"),
                 [&](BattleMap &map) { scatterTerrain(map, seed->value(), m_landscape); });
        };
        addButton("scatter", Tr::tr("Scatter"), scatter);
        addButton("scatterAnother", Tr::tr("Try another"), [=] {
            seed->setValue(QRandomGenerator::global()->bounded(highestSeed) + 1);
            scatter();
        });
    }

    static constexpr std::array<QSize, 6> usualFeet{{{3, 3}, {4, 3}, {4, 4}, {6, 4}, {8, 4}, {8, 6}}};
    QCheckBox *m_stretch = nullptr;
    Landscape m_landscape = Landscape::Mixed;
};

} // namespace

ScenarioForm *makeTableForm(Editing<Scenario> &editing)
{
    return new TableForm(editing);
}

} // namespace vaward
