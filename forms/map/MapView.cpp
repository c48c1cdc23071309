#include "forms/map/MapView.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "model/scenario/MapText.h"
#include "model/scenario/ScenarioText.h"
#include "rules/base/Tr.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace vaward {

MapView::MapView(QWidget *parent) : QWidget(parent)
{
    named(this, "mapView", Tr::tr("Map"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void MapView::present(const Scenario &scenario, const MapStyle &style, const DistanceStyle &distances)
{
    m_scenario = scenario;
    m_style = style;
    m_distances = distances;
    QStringList names;
    for (const Feature *feature : mapPainter().topmostFirst())
        names.append(featureName(m_scenario, *feature));
    names.removeDuplicates();
    setAccessibleDescription(names.join(", "));
    update();
}

QPointF MapView::positionOf(QPointF inches) const
{
    return mapPainter().transformFor(rect()).map(inches);
}

QSize MapView::sizeHint() const
{
    return {scaled(720), scaled(480)};
}

MapPainter MapView::mapPainter() const
{
    MapStyle style = m_style;
    style.onDark = theme().dark;
    // In a small view the lettering keeps a size that can be read.
    style.symbolScale *=
        std::clamp(scaled(680) / std::max(std::min(width() * 1.0, height() * 1.5), 1.0), 1.0, 1.6);
    return MapPainter(m_scenario, style);
}

const Feature *MapView::featureAt(QPointF position) const
{
    const MapPainter map = mapPainter();
    const QPointF place = map.transformFor(rect()).inverted().map(position);
    for (const Feature *feature : map.topmostFirst()) {
        if (map.isOn(*feature, place, 0))
            return feature;
    }
    return nullptr;
}

bool MapView::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QString tip;
    if (const Feature *feature = featureAt(help->pos())) {
        const Objective *objective = findById(m_scenario.objectives, feature->objective);
        tip = objective ? objectiveText(*objective) : featureName(m_scenario, *feature);
        if (feature->kind == Feature::Kind::Terrain)
            tip += '\n' + terrainEffect(*m_scenario.rules, *feature, m_distances);
    }
    QToolTip::showText(help->globalPos(), asToolTip(tip.trimmed()), this);
    return true;
}

void MapView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    mapPainter().paint(painter, rect());
}

void MapView::mousePressEvent(QMouseEvent *event)
{
    const Feature *feature = featureAt(event->position());
    if (feature && feature->objective && event->button() == Qt::LeftButton)
        emit objectiveClicked(feature->objective);
}

} // namespace vaward
