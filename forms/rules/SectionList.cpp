#include "forms/rules/SectionList.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "rules/base/Tr.h"

namespace vaward {
namespace {

QString chapterOf(RuleSection section)
{
    if (section == RuleSection::About)
        return {};
    if (section < RuleSection::Combat)
        return Tr::tr("Troops");
    if (section < RuleSection::Movement)
        return Tr::tr("Combat");
    if (section < RuleSection::Characters)
        return Tr::tr("The table");
    return section < RuleSection::Phases ? Tr::tr("Leaders and magic") : Tr::tr("The game");
}

} // namespace

SectionList::SectionList(const QList<RuleSection> &sections, bool withExtras)
{
    named(this, "sections", Tr::tr("Parts of the rules"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    if (withExtras) {
        addStop(Extra::Reading, Tr::tr("Read it through"));
        addStop(Extra::Differences, Tr::tr("What differs"));
    }
    QString chapter;
    for (const RuleSection section : sections) {
        if (std::exchange(chapter, chapterOf(section)) != chapterOf(section))
            addHeading(chapter);
        addStop(section,
                section == RuleSection::About && !withExtras ? Tr::tr("About") : sectionName(section));
    }
    connect(this, &QListWidget::currentRowChanged, this, &SectionList::chosen);
}

void SectionList::addStop(const Stop &stop, const QString &text)
{
    m_stops.insert(count(), stop);
    auto *row = new QListWidgetItem(text, this);
    row->setSizeHint({0, scaled(19)});
    row->setToolTip(asToolTip(text));
}

void SectionList::addHeading(const QString &text)
{
    auto *row = new QListWidgetItem(text.toUpper(), this);
    row->setFlags(Qt::NoItemFlags);
    row->setFont(bodyFont(11, QFont::DemiBold));
    row->setTextAlignment(Qt::AlignLeft | Qt::AlignBottom);
    row->setSizeHint({0, scaled(23)});
}

void SectionList::choose(const Stop &stop)
{
    setCurrentRow(m_stops.key(stop));
}

void SectionList::showDifferenceCount(int count)
{
    item(m_stops.key(Extra::Differences))
        ->setText(count > 0 ? Tr::tr("What differs (%1)").arg(count) : Tr::tr("What differs"));
}

} // namespace vaward
