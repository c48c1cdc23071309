#pragma once

#include "rules/edit/RuleSections.h"

#include <QListWidget>

namespace vaward {

/// The contents of a rule set, down the side of its page.
class SectionList : public QListWidget
{
    Q_OBJECT

public:
    /// What a version of the player's has beside its sections.
    enum class Extra { Reading, Differences };
    using Stop = std::variant<RuleSection, Extra>;

    SectionList(const QList<RuleSection> &sections, bool withExtras);

    Stop current() const { return m_stops.value(currentRow()); }
    void choose(const Stop &stop);
    void showDifferenceCount(int count);

signals:
    void chosen();

private:
    void addStop(const Stop &stop, const QString &text);
    void addHeading(const QString &text);

    /// By row; a heading has none.
    QMap<int, Stop> m_stops;
};

} // namespace vaward
