#include "learning/rules/curves/least_squares.h"

#include <Eigen/Cholesky>
#include <numeric>

namespace understudy::curves {
namespace {

/// For the change in the values that would cancel the errors, if they changed in proportion.
Equations linearised(const Numbers& values, const Numbers& errors, const Errors& errorsOf) {
    constexpr double nudge = 1e-6;
    std::vector<Numbers> nudged;
    nudged.reserve(values.size());
    for (std::size_t value = 0; value < values.size(); ++value) {
        Numbers moved = values;
        moved[value] += nudge;
        nudged.push_back(errorsOf(moved));
    }
    Equations equations(values.size());
    Numbers slopes(values.size());
    for (std::size_t error = 0; error < errors.size(); ++error) {
        for (std::size_t value = 0; value < values.size(); ++value)
            slopes[value] = (nudged[value][error] - errors[error]) / nudge;
        equations.add(slopes, -errors[error], 1);
    }
    return equations;
}

} // namespace

void Equations::add(std::span<const double> factors, double sum, double weight, std::size_t first) {
    for (std::size_t row = 0; row < factors.size(); ++row) {
        const double weighted = weight * factors[row];
        sums_[first + row] += weighted * sum;
        for (std::size_t column = row; column < factors.size(); ++column)
            products_[((first + row) * unknowns_) + first + column] += weighted * factors[column];
    }
    squares_ += weight * sum * sum;
}

Numbers Equations::solve(double damping) const {
    constexpr double ridge = 1e-10;
    const auto size = static_cast<Eigen::Index>(unknowns_);
    // `add` fills only the lower half, which is all that the decomposition reads.
    Eigen::MatrixXd normal = Eigen::Map<const Eigen::MatrixXd>(products_.data(), size, size);
    for (Eigen::Index index = 0; index < size; ++index)
        normal(index, index) = (normal(index, index) * (1 + damping + ridge)) + ridge;
    const Eigen::VectorXd best = normal.ldlt().solve(Eigen::Map<const Eigen::VectorXd>(sums_.data(), size));
    return {best.begin(), best.end()};
}

double Equations::errorOf(const Numbers& best) const {
    return squares_ - std::inner_product(best.begin(), best.end(), sums_.begin(), 0.0);
}

double sumOfSquares(const Numbers& errors) {
    return std::inner_product(errors.begin(), errors.end(), errors.begin(), 0.0);
}

Numbers refined(Numbers values, const Errors& errorsOf) {
    constexpr int mostSteps = 16;
    constexpr double worthwhileGain = 1e-3;
    double damping = 1e-3;
    Numbers errors = errorsOf(values);
    Equations slope = linearised(values, errors, errorsOf);
    for (int step = 0; step < mostSteps; ++step) {
        Numbers next = slope.solve(damping);
        std::ranges::transform(next, values, next.begin(), std::plus());
        Numbers nextErrors = errorsOf(next);
        const double before = sumOfSquares(errors);
        const double gain = before - sumOfSquares(nextErrors);
        if (std::isnan(gain) || gain < 0) {
            damping *= 10;
            continue;
        }
        values = std::move(next);
        if (gain <= worthwhileGain * before)
            break;
        damping /= 10;
        errors = std::move(nextErrors);
        slope = linearised(values, errors, errorsOf);
    }
    return values;
}

} // namespace understudy::curves
