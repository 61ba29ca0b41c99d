use super::{USUAL, scripts::shell};
use crate::process::{MB, Worker};
use crate::verdict::{Judge, Verdict::*};

#[test]
fn an_input_without_an_answer_can_fail_but_is_never_accepted() {
    let scratch = tempfile::tempdir().unwrap();
    let mut worker = Worker::new(scratch.path()).unwrap();
    let input = worker.write_temp_file(&b"10\n"[..]).unwrap();
    for (script, verdict, is_failure) in
        [("cat", Unanswered, false), ("exit 3", RuntimeError, true)]
    {
        let judge = Judge::new(shell(script), USUAL);
        let judged = judge.run_unanswered(&mut worker, &input).unwrap();
        assert_eq!(judged.verdict, verdict);
        assert_eq!(judged.verdict.is_failure(), is_failure);
        assert_eq!(judged.run.limits.output as u64, 256 * MB);
    }
}
