"""How well fitted values are known, from the residuals and the Jacobian at the optimum.

The covariance is the sandwich (JᵀJ)⁻¹·JᵀΣJ·(JᵀJ)⁻¹, where Σ is the covariance of the noise. Its middle is summed over
bands of frequency, from each channel's spectrum and the coherence between the channels of one record. The spectrum at a
value's own frequencies may rest on few numbers, so each value has Student's t for its own degrees of freedom
(Satterthwaite, 1946).
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from jounce.analyses.fit.noise import CosineGrid, bands, cosine_power, drift_shape, grids
from jounce.arrays import Complex, Floats, Mask

CONFIDENCE = 0.95
# Effects that cancel to this share of their size are the same effect, as far as finite differences can tell.
RESOLUTION = 1e-4
# A value takes part in such a cancellation if it has this share of it.
LEAST_SHARE = 0.01
# Two poorly known values trade against each other from this correlation on.
TRADING = 0.9
# Rows that are multiplied at once, which bounds the memory of temporaries.
ROWS = 65_536


@dataclass(frozen=True, eq=False)
class Block:
    """One channel of one record at the optimum, weighted as it was in the fit."""

    time: Floats  # [sample], rising
    residuals: Floats  # [sample]
    jacobian: Floats  # [sample, value]


@dataclass(frozen=True, eq=False)
class Uncertainty:
    """How well each value is known, in the units of the Jacobian's columns. NaN stands where the data cannot tell."""

    covariance: Floats
    correlation: Floats
    half_widths: Floats
    # The values that the data cannot tell apart, by index. One that stands alone has too little effect.
    groups: tuple[tuple[int, ...], ...]


def uncertainty(records: Sequence[Sequence[Block]], sizes: Floats | None = None) -> Uncertainty:
    """Return the covariance and the 95 % half-widths of a least-squares fit.

    Args:
        records: The blocks of each record. Noise may be shared within a record, but not between records.
        sizes: For each value, the half-width beyond which it counts as not found: 1 for a logarithm, say.
    """
    from scipy.special import stdtrit

    basis, null_space = _decompose(records)
    count = len(basis)
    covariance, scatter = np.zeros((count, count)), np.zeros(count)
    local, even = np.zeros(count), np.zeros(count)
    for blocks in records:
        for part, band_freedom in _band_covariances(blocks, basis):
            covariance += part
            scatter += np.diag(part) ** 2 / band_freedom
        for block in blocks:
            # Changes from sample to sample show where the noise is large. A drift's own level would not.
            changes = np.diff(block.residuals, prepend=block.residuals[0]) ** 2
            for rows in _chunks(len(block.time)):
                influence = (basis @ basis.T @ block.jacobian[rows].T) ** 2
                local += influence @ changes[rows]
                even += changes.mean() * influence.sum(axis=1)

    with np.errstate(divide="ignore", invalid="ignore"):
        freedom = np.where(scatter > 0, np.diag(covariance) ** 2 / scatter, np.inf)
        # A spectrum spreads the noise evenly over time. It may be larger just where a value acts (White, 1980).
        widening = np.sqrt(np.fmax(local / even, 1))
        covariance *= np.outer(widening, widening)
        deviations = np.sqrt(np.diag(covariance))
        correlation = np.clip(np.nan_to_num(covariance / np.outer(deviations, deviations)), -1, 1)
    np.fill_diagonal(correlation, 1)
    half_widths = stdtrit(freedom, (1 + CONFIDENCE) / 2) * deviations

    cancelling = np.abs(null_space @ null_space.T) > LEAST_SHARE**2
    is_free = np.diag(cancelling)
    is_vague = ~is_free & ~(half_widths <= (np.inf if sizes is None else sizes))
    is_unknown = is_free | is_vague
    if sum(len(block.time) for blocks in records for block in blocks) <= basis.shape[1]:
        is_unknown[:] = True
    links = (cancelling & np.outer(is_free, is_free)) | (
        (np.abs(correlation) > TRADING) & np.outer(is_vague, is_vague)
    )
    half_widths[is_unknown] = covariance[is_unknown] = covariance[:, is_unknown] = np.nan
    correlation[is_free] = correlation[:, is_free] = np.nan
    return Uncertainty(
        covariance, correlation, half_widths, _groups(links, np.flatnonzero(is_unknown).tolist())
    )


def _chunks(end: int, size: int = ROWS, first: int = 0) -> Iterator[slice]:
    return (slice(start, min(start + size, end)) for start in range(first, end, size))


def _decompose(records: Sequence[Sequence[Block]]) -> tuple[Floats, Floats]:
    """Return B such that J·B is orthonormal, and the directions in which scaled values have no effect."""
    gram = np.asarray(sum(block.jacobian.T @ block.jacobian for blocks in records for block in blocks))
    norms = np.sqrt(np.diag(gram))
    norms = np.where(norms > 0, norms, 1)
    squares, directions = np.linalg.eigh(gram / np.outer(norms, norms))
    is_seen = squares > RESOLUTION**2
    return directions[:, is_seen] / np.sqrt(squares[is_seen]) / norms[:, None], directions[:, ~is_seen]


@dataclass(frozen=True, eq=False)
class _Spectra:
    """One block by frequency. The shape of its drift is moved from the residuals to the Jacobian."""

    jacobian: Complex  # [direction, frequency], of the orthonormal Jacobian
    residuals: Complex
    power: Floats  # of the residuals' cosine coefficients
    freedom: Floats  # what the fit has left of each frequency's one degree of freedom
    filling: float  # samples to a cell

    @classmethod
    def of(cls, block: Block, basis: Floats, grid: CosineGrid) -> "_Spectra":
        filling = len(block.time) / grid.size
        # Single precision is as much as a difference has, and lets several rows be transformed at once.
        jacobian = np.empty((basis.shape[1], grid.length), np.complex64)
        for rows in _chunks(basis.shape[1], max(1, 16 * ROWS // grid.size)):
            jacobian[rows] = grid.transform((basis.T[rows] @ block.jacobian.T).astype(np.float32), "constant")
        freedom = np.clip(1 - cosine_power(jacobian) / filling, 0, 1)
        # Zeros would be a jump in a drift.
        residuals = grid.transform(block.residuals[None], "symmetric") / np.sqrt(filling)
        power = cosine_power(residuals)
        shape = drift_shape(power, freedom)
        jacobian *= np.sqrt(shape, dtype=np.float32)
        return cls(jacobian, residuals[0] / np.sqrt(shape), power / shape, freedom, filling)


def _band_covariances(blocks: Sequence[Block], basis: Floats) -> Iterator[tuple[Floats, float]]:
    """Yield what each band of one record adds to the covariance, and the degrees of freedom of that estimate."""
    if not (blocks and basis.size):
        return
    own_grids = grids([block.time for block in blocks])
    channels = [_Spectra.of(block, basis, grid) for block, grid in zip(blocks, own_grids, strict=True)]
    # Gaps make neighboring frequencies depend on each other.
    freedom = np.ones(max(len(channel.freedom) for channel in channels))
    for channel in channels:
        own = freedom[: len(channel.freedom)]
        np.minimum(own, channel.freedom * min(channel.filling, 1), out=own)

    for band in bands(freedom):
        # A slow channel has no high frequencies.
        present = [channel for channel in channels if len(channel.freedom) > band.start]
        residuals = _stacked([channel.residuals for channel in present], band)
        levels = np.array([c.power[band].sum() / max(c.freedom[band].sum(), 1) for c in present])
        cross = residuals @ residuals.conj().T
        own_power = np.diag(cross).real
        scales = np.sqrt(levels / np.where(own_power > 0, own_power, 1))
        powers, sources = np.linalg.eigh(cross * np.outer(scales, scales))
        # Each column is one independent source of noise, as the channels see it.
        mixing = sources * np.sqrt(np.maximum(powers, 0))
        size, middle = np.abs(mixing).max() or 1.0, np.zeros((basis.shape[1],) * 2)
        for part in _chunks(band.stop, ROWS // len(present), band.start):
            shaped = _stacked([channel.jacobian for channel in present], part)
            effects = (mixing.conj().T / size).astype(np.complex64) @ shaped
            pairs = effects.view(np.float32).reshape(len(middle), 2 * len(present) * shaped.shape[-1])
            middle += pairs @ pairs.T
        yield size**2 * basis @ middle @ basis.T, max(float(freedom[band].sum()), 1)


def _stacked(channels: Sequence[Complex], band: slice) -> Complex:
    """Return a band by [..., channel, frequency], with zeros beyond a channel's last frequency."""
    found = np.zeros((*channels[0].shape[:-1], len(channels), band.stop - band.start), channels[0].dtype)
    for index, own in enumerate(channel[..., band] for channel in channels):
        found[..., index, : own.shape[-1]] = own
    return found


def _groups(links: Mask, members: list[int]) -> tuple[tuple[int, ...], ...]:
    """Return the members, gathered by the chains of links between them."""
    from scipy.sparse.csgraph import connected_components

    labels = connected_components(links, directed=False)[1]
    return tuple(
        dict.fromkeys(tuple(i for i in members if labels[i] == labels[member]) for member in members)
    )
