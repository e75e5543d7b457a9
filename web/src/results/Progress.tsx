import type { Progress as Report } from "../api/wire";
import type { Job } from "../state/job";

export function progressWords(report: Report | undefined): string {
  if (report?.compiling) return "Compiling for this model. That happens once.";
  return report?.fraction == null ? "Running…" : `Running: ${Math.floor(100 * report.fraction)} %`;
}

export function Progress({ job }: { job: Job }) {
  const report = job.progress.value;
  if (!report) return null;
  const share = report.compiling ? null : report.fraction;
  return (
    <div class="progress" role="status">
      {share === null ? (
        <progress key="waiting" aria-label="Progress" />
      ) : (
        <progress aria-label="Progress" value={share} />
      )}
      <span>{progressWords(report)}</span>
      <button type="button" onClick={() => job.cancel()}>
        Cancel
      </button>
    </div>
  );
}
