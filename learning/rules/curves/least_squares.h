#pragma once

#include <functional>
#include <span>
#include <vector>

// All that fitting asks of Eigen.
namespace understudy::curves {

using Numbers = std::vector<double>;

/// Linear equations that cannot all hold.
class Equations {
public:
    explicit Equations(std::size_t unknowns) : unknowns_(unknowns) {}

    /// Asks that the unknowns from `first` on, each times its factor, add up to `sum`.
    void add(std::span<const double> factors, double sum, double weight, std::size_t first = 0);
    void add(std::initializer_list<double> factors, double sum, double weight, std::size_t first = 0) {
        add(std::span(factors.begin(), factors.size()), sum, weight, first);
    }

    /// The values with the least weighted squares of error. Those that nothing decides are near 0. `damping`
    /// shrinks them all.
    Numbers solve(double damping = 0) const;
    /// The weighted squares of error that those values leave.
    double errorOf(const Numbers& best) const;

private:
    std::size_t unknowns_;
    Numbers products_ = Numbers(unknowns_ * unknowns_);
    Numbers sums_ = Numbers(unknowns_);
    double squares_ = 0;
};

/// The errors that some values leave; always as many.
using Errors = std::function<Numbers(const Numbers& values)>;

double sumOfSquares(const Numbers& errors);

/// Goes downhill from `values` to the least squares of error, by the method of Levenberg and Marquardt.
Numbers refined(Numbers values, const Errors& errorsOf);

} // namespace understudy::curves
