#include "rules/base/Nearest.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace vaward {

int editDistance(QStringView first, QStringView second)
{
    std::vector<int> older(second.size() + 1);
    std::vector<int> previous(older);
    std::vector<int> current(older);
    std::iota(previous.begin(), previous.end(), 0);
    for (int i = 1; i <= first.size(); ++i) {
        current[0] = i;
        for (int j = 1; j <= second.size(); ++j) {
            const int change = previous[j - 1] + (first[i - 1] == second[j - 1] ? 0 : 1);
            current[j] = std::min({previous[j] + 1, current[j - 1] + 1, change});
            if (i > 1 && j > 1 && first[i - 1] == second[j - 2] && first[i - 2] == second[j - 1])
                current[j] = std::min(current[j], older[j - 2] + 1);
        }
        std::swap(older, previous);
        std::swap(previous, current);
    }
    return previous.back();
}

QStringList nearestNames(const QString &word, const QStringList &names)
{
    const QString wanted = word.left(80).toLower();
    std::vector<std::pair<int, QString>> ranked;
    for (const QString &name : names) {
        const bool part = wanted.size() > 2 && name.contains(wanted, Qt::CaseInsensitive);
        ranked.emplace_back(part ? 1 : editDistance(wanted, name.toLower()), name);
    }
    std::ranges::stable_sort(ranked, {}, &std::pair<int, QString>::first);
    QStringList nearest;
    for (const auto &[distance, name] : ranked) {
        if (nearest.size() < 3 && distance <= ranked.front().first + 2)
            nearest.append(name);
    }
    return nearest;
}

} // namespace vaward
